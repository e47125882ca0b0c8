package dev.payonce.machine;

import org.jspecify.annotations.Nullable;

/**
 * Why Payonce, and not the client, chose a payment's route. Only such a payment is rescued.
 *
 * @param rule null if no rule matched
 * @param rescuesIssuerRefused its rule lets it move on after that category of decline too
 */
public record Routing(@Nullable String rule, String reason, boolean rescuesIssuerRefused) {

    /** A provider's stricter advice about retrying holds for other providers too. */
    boolean rescuesAfter(@Nullable Decline decline) {
        return Decline.of(Decline.Category.TECHNICAL).equals(decline)
                || (rescuesIssuerRefused
                        && Decline.of(Decline.Category.ISSUER_REFUSED).equals(decline));
    }
}
