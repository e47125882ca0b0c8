package dev.payonce.erasure;

import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * One payment or saved method that is to be erased.
 *
 * @param erasure null if the retention period asks for it
 */
record Task(long id, @Nullable UUID erasure, Kind kind, UUID subject, Instant createdAt) {

    enum Kind {
        PAYMENT,
        METHOD
    }

    /** What came of one try. */
    enum Outcome {
        DONE,
        /** Something of it is open, or a provider has yet to detach its token. */
        WAITING,
        /** Somebody else was writing it. */
        BUSY
    }
}
