package dev.payonce.ops;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.payonce.dispute.Dispute;
import dev.payonce.machine.Kind;
import dev.payonce.operation.Operation;
import dev.payonce.operation.store.Timelines;
import dev.payonce.settlement.Break;
import dev.payonce.settlement.Settlements.Settlement;
import dev.payonce.timeline.TimelineEntry;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A payment with its follow-ups, and one timeline of them all, oldest first. */
record PaymentHistory(
        @JsonUnwrapped OperatorPayment payment,
        @JsonUnwrapped ProviderRecords atProviders,
        List<OperatorFollowUp> refunds,
        List<OperatorFollowUp> captures,
        List<OperatorFollowUp> cancellations,
        List<Dispute> disputes,

        @Schema(description = "The rows that providers' reports have for it")
        List<Settlement> settlements,

        List<Break> breaks,
        List<TimelineItem> timeline) {

    record TimelineItem(
            Instant at,
            String operationId,
            @JsonUnwrapped TimelineEntry entry,
            @Nullable String webhookBody) {}

    static PaymentHistory of(
            OperatorPayment payment,
            ProviderRecords atProviders,
            List<Operation> operations,
            List<Dispute> disputes,
            List<Settlement> settlements,
            List<Break> breaks,
            List<Timelines.Item> timeline) {
        return new PaymentHistory(
                payment,
                atProviders,
                only(Kind.REFUND, operations),
                only(Kind.CAPTURE, operations),
                only(Kind.CANCELLATION, operations),
                disputes,
                settlements,
                breaks,
                timeline.stream()
                        .map(item -> new TimelineItem(
                                item.at(), item.operation().toString(), item.entry(), item.webhookBody()))
                        .toList());
    }

    private static List<OperatorFollowUp> only(Kind kind, List<Operation> operations) {
        return operations.stream()
                .filter(row -> row.id().kind() == kind)
                .map(OperatorFollowUp::of)
                .toList();
    }
}
