package dev.payonce.access;

import java.time.Duration;
import org.springframework.security.authentication.LockedException;

/** A login that was turned away with its password unchecked. */
public final class TooManyGuessesException extends LockedException {

    private final Duration retryAfter;

    TooManyGuessesException(Duration retryAfter) {
        super("Too many wrong passwords. Try again in "
                + retryAfter.plusMillis(999).toSeconds() + " s.");
        this.retryAfter = retryAfter;
    }

    public Duration retryAfter() {
        return retryAfter;
    }
}
