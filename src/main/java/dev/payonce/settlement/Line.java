package dev.payonce.settlement;

import dev.payonce.money.Money;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A stored row of a report, with what matching needs of it.
 *
 * @param tiedTo the entry that it was last tied to
 * @param namedId the id in its own reference
 * @param reference kept only if no operation had it
 * @param amount gross and signed; null for a fee
 * @param provisional it counts only until its entry has a row that is not
 */
record Line(
        UUID key,
        @Nullable UUID tiedTo,
        Flow flow,
        @Nullable UUID namedId,
        @Nullable String reference,
        @Nullable String providerId,
        @Nullable String paymentProviderId,
        @Nullable Money amount,
        boolean provisional) {

    long minor() {
        return amount == null ? 0 : amount.minor();
    }
}
