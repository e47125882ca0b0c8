package dev.payonce.routing;

import dev.payonce.machine.Decline;

/** What one attempt at a charge says about its provider. */
public enum AttemptResult {
    APPROVED,
    /** It timed out, fell into doubt or could not be sent, or was declined where another provider might not be. */
    FAILED,
    /** It says nothing about the provider. */
    IGNORED;

    /** A card with no funds, wrong details or a block on it would have been declined anywhere. */
    public static AttemptResult declined(Decline.Category category) {
        return switch (category) {
            case TECHNICAL, ISSUER_REFUSED -> FAILED;
            case INSUFFICIENT_FUNDS, AUTHENTICATION, CARD_DETAILS, CARD_CLOSED, FRAUD -> IGNORED;
        };
    }

    /** For a payment that another provider has declined. Such cards are the hard ones, and only fallbacks get them. */
    public AttemptResult afterDeclineElsewhere() {
        return IGNORED;
    }
}
