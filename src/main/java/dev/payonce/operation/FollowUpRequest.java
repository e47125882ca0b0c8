package dev.payonce.operation;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What was said of a refund, capture or cancellation beside its amount.
 *
 * @param takesRest it named no amount, and so asked for all that was left
 * @param leavesRest this capture is not the last, so the rest stays held
 */
public record FollowUpRequest(
        boolean takesRest,
        boolean leavesRest,
        @Nullable String reason,
        @Nullable Map<String, String> metadata,
        Initiator initiator) {

    /** Of a charge, and of a follow-up with nothing but an amount. */
    public static final FollowUpRequest NONE = new FollowUpRequest(false, false, null, null);

    /** A client's. */
    public FollowUpRequest(
            boolean takesRest, boolean leavesRest, @Nullable String reason, @Nullable Map<String, String> metadata) {
        this(takesRest, leavesRest, reason, metadata, Initiator.CLIENT);
    }

    public FollowUpRequest by(Initiator other) {
        return new FollowUpRequest(takesRest, leavesRest, reason, metadata, other);
    }
}
