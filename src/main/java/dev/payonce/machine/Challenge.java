package dev.payonce.machine;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What the provider wants from the customer, such as 3-D Secure.
 *
 * @param returnQuery what the customer came back with, until it has been handed to the provider
 */
public record Challenge(
        @Nullable String url,
        @Nullable Instant startedAt,
        @Nullable String returnQuery) {

    static final Challenge NONE = new Challenge(null, null, null);

    private static final Duration LIFETIME = Duration.ofMinutes(30);

    Challenge at(@Nullable String next, Instant now) {
        return new Challenge(next, next == null ? startedAt : requireNonNullElse(startedAt, now), returnQuery);
    }

    Challenge returned(@Nullable String query) {
        return new Challenge(url, startedAt, query);
    }

    @Nullable
    String urlWhile(Status status) {
        return status == Status.PENDING && returnQuery == null ? url : null;
    }

    @Nullable
    Instant endsAt() {
        return url == null || startedAt == null ? null : startedAt.plus(LIFETIME);
    }
}
