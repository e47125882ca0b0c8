package dev.payonce.settlement;

import dev.payonce.machine.Status;
import dev.payonce.money.Money;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Something in our books at one provider that a report's row can be tied to.
 *
 * @param publicId as the API spells it
 * @param amount what it moves if it takes effect; negative if that goes to the customer
 * @param status a dispute counts as succeeded
 * @param inEffect whether the money has moved, as far as we know
 * @param reserved the money may or may not have moved: the provider is trying again, or the dispute is still open
 * @param since when it came into effect, or ceased to be; null if it never has
 */
record Entry(
        UUID id,
        String publicId,
        Role role,
        Money amount,
        @Nullable String providerId,
        Status status,
        boolean inEffect,
        boolean reserved,
        @Nullable Instant since) {

    enum Role {
        CHARGE,
        /** A charge that moves nothing itself: an authorization or a verification. */
        HOLD,
        CAPTURE,
        REFUND,
        DISPUTE
    }

    boolean isCharge() {
        return role == Role.CHARGE || role == Role.HOLD;
    }

    /** What the provider's rows should add up to. */
    long expected() {
        return inEffect && role != Role.HOLD ? amount.minor() : 0;
    }
}
