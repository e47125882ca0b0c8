package dev.payonce.access;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A row of {@code client_key}. It changes at most once, when the key is revoked.
 *
 * @param client the client's stored name
 * @param name null for a key from the settings
 */
record KeyRow(
        String keyHash,
        String client,
        @Nullable String name,
        @Nullable String last4,
        Instant createdAt,
        @Nullable String createdBy,
        @Nullable Instant revokedAt,
        @Nullable String revokedBy) {

    /** From the hash, so that a key from the settings has the same id on every instance and after a restore. */
    ApiKeyLabel label() {
        return new ApiKeyLabel("key_" + keyHash.substring(0, 16), name);
    }

    boolean isRevoked() {
        return revokedAt != null;
    }

    /** Whether this says more than another reading of the same key, or than none. */
    boolean isAheadOf(@Nullable KeyRow other) {
        return other == null || (isRevoked() && !other.isRevoked());
    }
}
