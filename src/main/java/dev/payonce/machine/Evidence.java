package dev.payonce.machine;

import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * How the rules differ between a provider that can be asked about an operation ({@link WithLookup}) and one whose webhooks
 * are all there is ({@link WebhooksOnly}). Elsewhere, {@link Transition#canLookUp} only decides whether a lookup is made.
 */
sealed interface Evidence permits WithLookup, WebhooksOnly {

    /** How long an operation may stay open, and how long if the provider says that it is working on it. */
    Duration LONGEST_OPEN = Duration.ofHours(1);

    Duration LONGEST_PENDING = Duration.ofDays(14);

    /** Deals with a status that cannot be taken at its word, and returns true; or leaves it to the common rules. */
    boolean setAside(Transition op, ProviderStatus status, @Nullable Call source);

    /** The status differs from what we believe of a final operation. */
    void disagrees(Transition op, ProviderStatus status, @Nullable Call source);

    /** A webhook is just like an earlier one. */
    void redelivered(Transition op, Input.News news);

    /** Whether a charge that shows as reverted may be put down to its client's refund or cancellation. */
    boolean mayBlameClient(Transition op);

    /** That refund or cancellation has failed, or has taken too long. */
    void excuseEnded(Transition op);

    /** Whether a revert that is sent now is sure to find the charge. */
    boolean revertFindsCharge(Transition op);

    /** The round to send when this one is wanted. */
    Revert roundToSend(Transition op, Revert wanted);

    /** A webhook says that a revert failed. */
    void revertFailed(Transition op, Input.RevertFailed news);

    /** The provider refused the active round. */
    void revertRefused(Transition op);

    /** After a refusal: whether news of a live charge from this source shows that no revert has worked. */
    boolean confirmsRefusal(Transition op, @Nullable Call source);

    /** Whether a revert that the database forgot may undo this charge, or may have, so that its success proves nothing. */
    boolean fearsUnrecordedReverts(Transition op);

    /** When a challenge is voided without a look at whether the customer has paid; null if never. */
    @Nullable
    Instant abandonAt(Transition op);

    /** Whether a void that came to nothing can be dropped, because the provider will close the challenge itself. */
    boolean leavesChallengeToLapse(Transition op);

    /** When an open operation asks for attention. */
    Instant overdueAt(Transition op);
}
