package dev.payonce.ops;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.payonce.machine.AttentionReason;
import dev.payonce.machine.Terms;
import dev.payonce.monitoring.Doubt;
import dev.payonce.operation.Operation;
import dev.payonce.operation.store.Timelines;
import dev.payonce.resource.Resource;
import dev.payonce.timeline.TimelineEntry;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The operator API's bodies. */
final class Views {

    private Views() {}

    /** A list that is never paged. */
    record Listing<T>(List<T> data) {}

    /** What operators see of an operation beyond what its client does. */
    record Backstage(
            String client,
            String idempotencyKey,

            @Schema(description = "What the provider knows it by")
            String reference,

            @Schema(description = "overdue, revert_failed, notice, mismatch, contradiction or duplicate") @Nullable
            String attention,

            @Nullable String attentionMessage,

            @Schema(description = "The id of the operation to act on") @Nullable
            String attentionOn) {

        static Backstage of(Operation row, @Nullable AttentionItem concern) {
            return new Backstage(
                    row.origin().client(),
                    row.origin().idempotencyKey(),
                    row.reference(),
                    concern == null ? null : concern.code(),
                    concern == null ? null : concern.message(),
                    concern == null ? null : concern.operation().toString());
        }
    }

    record OperatorPayment(
            @JsonUnwrapped Resource.Payment payment,
            @JsonUnwrapped Backstage backstage) {

        static OperatorPayment of(Operation row, @Nullable AttentionItem concern) {
            return new OperatorPayment(Resource.Payment.of(row), Backstage.of(row, concern));
        }
    }

    record OperatorFollowUp(
            @JsonUnwrapped Resource.FollowUp followUp,
            @JsonUnwrapped Backstage backstage) {

        static OperatorFollowUp of(Operation row) {
            AttentionReason reason = row.state().attention();
            return new OperatorFollowUp(
                    Resource.FollowUp.of(row),
                    Backstage.of(row, reason == null ? null : new AttentionItem(reason, row.id())));
        }
    }

    /** The timeline covers the payment and everything under it, oldest first. */
    record PaymentFile(
            @JsonUnwrapped OperatorPayment payment,
            List<OperatorFollowUp> refunds,
            List<OperatorFollowUp> captures,
            List<OperatorFollowUp> cancellations,
            List<TimelineItem> timeline) {}

    record TimelineItem(
            Instant at,
            String operationId,
            @JsonUnwrapped TimelineEntry entry,
            @Nullable String webhookBody) {

        static TimelineItem of(Timelines.Item item) {
            return new TimelineItem(item.at(), item.operation().toString(), item.entry(), item.webhookBody());
        }
    }

    /** The fleet's figures. {@code current} is false while they cannot be renewed. */
    record FleetSummary(
            Instant asOf,
            boolean current,
            Doubt inDoubt,
            Map<String, Doubt> inDoubtByProvider,
            long needAttention,
            Map<String, Long> undeliverableEventsByClient) {}

    /** An UNKNOWN operation of any kind. */
    record InDoubt(String id, String paymentId, long amount, String currency, Instant createdAt) {

        static InDoubt of(Operation row) {
            Terms terms = row.state().terms();
            return new InDoubt(
                    row.id().toString(),
                    row.origin().paymentId().toString(),
                    terms.amount().minor(),
                    terms.amount().code(),
                    terms.createdAt());
        }
    }

    record Resent(int queued) {}

    record Why(@Nullable String reason) {}

    record Repair(
            @Schema(
                    description =
                            "To acknowledge only: the attention that you saw. If it has changed, the answer is 409")
            @Nullable
            String attention,

            @Nullable String reason) {}

    record Resolution(
            @Schema(allowableValues = {"SUCCEEDED", "FAILED"})
            String status,

            String reason) {}

    record Resend(
            @Schema(description = "Leave it out to resend all") @Nullable
            String eventId,

            @Nullable String reason) {}
}
