package dev.payonce.settlement;

import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A break as it is found.
 *
 * @param scopeId what is judged as a whole: the payment, or a hash of the payout
 * @param client null if it is of no payment that we have
 * @param figures what differs, in a form that does not change with the message's wording
 */
record Difference(
        UUID scopeId, @Nullable String client, Break.Type type, String subject, String figures, String message) {

    /** Two differences with the same facts are the same break. */
    String facts() {
        return type + " " + subject + " " + figures;
    }
}
