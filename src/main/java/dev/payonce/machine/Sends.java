package dev.payonce.machine;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * The operation's own request and its repeats, at the current provider.
 *
 * @param dueAt null if no more will be sent
 * @param firstSentAt when the first one that may have been executed went out: the provider remembers the idempotency key from here
 * @param mayFinishLater one got a stored error, behind which the provider may finish the work at any later time
 */
public record Sends(
        int count, @Nullable Instant dueAt, @Nullable Instant firstSentAt, boolean mayFinishLater) {

    static final Sends NONE = new Sends(0, null, null, false);

    Sends due(@Nullable Instant time) {
        return new Sends(count, time, firstSentAt, mayFinishLater);
    }

    /** A new series with its own count, as after a charge has been prepared. */
    Sends anew(Instant now) {
        return new Sends(0, now, firstSentAt, mayFinishLater);
    }

    /** A call that is taken back may belong to an earlier series. */
    Sends counting(int more) {
        return new Sends(Math.max(0, count + more), dueAt, firstSentAt, mayFinishLater);
    }

    Sends sentBy(Instant time) {
        return new Sends(count, dueAt, Times.earlier(firstSentAt, time), mayFinishLater);
    }

    Sends withStoredError() {
        return new Sends(count, dueAt, firstSentAt, true);
    }
}
