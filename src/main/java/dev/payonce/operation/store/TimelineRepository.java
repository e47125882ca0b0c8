package dev.payonce.operation.store;

import java.util.List;
import org.springframework.data.domain.Limit;
import org.springframework.data.repository.Repository;

interface TimelineRepository extends Repository<TimelineRow, Long> {

    List<TimelineRow> findByOperationSeqOrderByIdDesc(long operationSeq, Limit limit);

    boolean existsByOperationSeqAndWebhookId(long operationSeq, String webhookId);
}
