package dev.payonce.machine;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Rules 7 and 13: why a final operation is still being checked.
 *
 * @param until lookups go on until then
 * @param suspectedAt when news came that a lookup has yet to confirm
 * @param failedLookups since that news
 * @param excusedAt when news of a revert was put down to the client's own refund or cancellation
 * @param mismatch also of an open operation. It stays until a lookup shows the right amount
 */
public record Watch(
        @Nullable Instant until,
        @Nullable Instant suspectedAt,
        int failedLookups,
        @Nullable Instant excusedAt,
        @Nullable Mismatch mismatch) {

    static final Watch NONE = new Watch(null, null, 0, null, null);

    Watch lasting(Instant end) {
        return new Watch(end, suspectedAt, failedLookups, excusedAt, mismatch);
    }

    Watch suspecting(Instant now) {
        return new Watch(until, now, failedLookups, excusedAt, mismatch);
    }

    Watch cleared() {
        return new Watch(until, null, 0, excusedAt, mismatch);
    }

    Watch afterFailedLookup() {
        return new Watch(until, suspectedAt, failedLookups + 1, excusedAt, mismatch);
    }

    Watch excused(@Nullable Instant since) {
        return new Watch(until, suspectedAt, failedLookups, since, mismatch);
    }

    Watch with(@Nullable Mismatch latest) {
        return new Watch(until, suspectedAt, failedLookups, excusedAt, latest);
    }

    Watch mismatchAcknowledged() {
        return mismatch == null ? this : with(new Mismatch(mismatch.amount(), mismatch.state(), true));
    }
}
