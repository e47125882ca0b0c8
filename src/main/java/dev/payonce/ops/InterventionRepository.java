package dev.payonce.ops;

import java.util.List;
import org.springframework.data.domain.Limit;
import org.springframework.data.repository.Repository;

interface InterventionRepository extends Repository<InterventionRow, Long> {

    InterventionRow save(InterventionRow row);

    List<InterventionRow> findByIdLessThanOrderByIdDesc(long before, Limit limit);
}
