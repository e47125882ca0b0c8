package dev.payonce.settlement;

import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * One payment at one provider: what we have, and what its reports have.
 *
 * @param client null if we have no such payment
 * @param operationIds of all its operations, also those that move nothing or are at other providers
 * @param entries none if we have no such payment; otherwise one of them is the charge
 */
record PaymentBooks(
        UUID paymentId, @Nullable String client, Set<UUID> operationIds, List<Entry> entries, List<Line> lines) {

    /** Far more than a real payment has. It bounds what a file that names one payment in every row can cost. */
    static final int MAX_LINES = 1000;

    @Nullable
    Entry charge() {
        return entries.stream().filter(Entry::isCharge).findAny().orElse(null);
    }
}
