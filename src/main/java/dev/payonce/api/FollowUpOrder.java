package dev.payonce.api;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.payonce.audit.AuditContext;
import dev.payonce.machine.Kind;
import dev.payonce.operation.FollowUpRequest;
import dev.payonce.operation.Initiator;
import dev.payonce.web.ValidText;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.Map;
import org.hibernate.validator.constraints.Range;
import org.jspecify.annotations.Nullable;

/**
 * The refund, capture or cancellation that a client or an operator wants.
 *
 * @param amount null for all that is left
 * @param reason a client's own. The client sees all of this, so an operator's is no part of it
 */
public record FollowUpOrder(
        Kind kind,
        @Nullable Long amount,
        boolean leavesRest,
        @Nullable String reason,
        @Nullable Map<String, String> metadata) {

    private static final String PRIVATE =
            "For the timeline and the audit log. Neither the client nor the provider gets it";

    public static FollowUpOrder ofAll(Kind kind) {
        return new FollowUpOrder(kind, null, false, null, null);
    }

    static FollowUpOrder refund(
            @Nullable Long amount, @Nullable String reason, @Nullable Map<String, String> metadata) {
        return new FollowUpOrder(Kind.REFUND, amount, false, reason, metadata);
    }

    static FollowUpOrder capture(@Nullable Long amount, @Nullable Boolean isFinal) {
        return new FollowUpOrder(Kind.CAPTURE, amount, Boolean.FALSE.equals(isFinal), null, null);
    }

    /** As it is stored and compared, in one spelling for each meaning. */
    FollowUpRequest toRequest(Initiator initiator) {
        return new FollowUpRequest(
                amount == null,
                leavesRest,
                reason == null || reason.isBlank() ? null : reason,
                metadata == null || metadata.isEmpty() ? null : metadata,
                initiator);
    }

    /** The body of an operator's refund. */
    public record OperatorRefundRequest(
            @Schema(description = "Without it, all that is left")
            @Range(min = 1, max = NewPayment.MAX_AMOUNT, message = NewPayment.AMOUNT_RULE)
            @Nullable
            Long amount,

            @Schema(description = PRIVATE) @NotNull @ValidText(max = AuditContext.MAX_REASON)
            String reason,

            @Schema(description = "The client sees this", maxProperties = NewPayment.MAX_METADATA)
            @Size(max = NewPayment.MAX_METADATA, message = "must have at most {max} values")
            @Nullable
            Map<
                            @ValidText(allowBlank = true, message = NewPayment.NAME_RULE) String,
                            @ValidText(max = 500, allowBlank = true) String>
                    metadata) {

        public FollowUpOrder order() {
            return refund(amount, null, metadata);
        }
    }

    /** The body of an operator's capture. */
    public record OperatorCaptureRequest(
            @Schema(description = "Without it, all that is still held")
            @Range(min = 1, max = NewPayment.MAX_AMOUNT, message = NewPayment.AMOUNT_RULE)
            @Nullable
            Long amount,

            @Schema(description = "True by default. With `capture: multiple`, false leaves the rest held")
            @JsonProperty("final")
            @Nullable
            Boolean isFinal,

            @Schema(description = PRIVATE) @NotNull @ValidText(max = AuditContext.MAX_REASON)
            String reason) {

        public FollowUpOrder order() {
            return capture(amount, isFinal);
        }
    }

    /** The body of an operator's cancellation. */
    public record OperatorCancellationRequest(
            @Schema(description = PRIVATE) @NotNull @ValidText(max = AuditContext.MAX_REASON)
            String reason) {}
}
