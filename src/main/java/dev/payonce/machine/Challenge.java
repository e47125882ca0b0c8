package dev.payonce.machine;

import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What the provider wants from the customer, such as 3-D Secure.
 *
 * @param reply what the customer came back with, until it has been handed to the provider
 */
public record Challenge(
        @Nullable CustomerAction action,
        @Nullable Instant startedAt,
        @Nullable Reply reply) {

    static final Challenge NONE = new Challenge(null, null, null);

    private static final Duration LIFETIME = Duration.ofMinutes(30);

    /**
     * What the customer came back with.
     *
     * @param query the query string that arrived at the return URL
     * @param details the result of the provider's browser component, as a JSON object
     */
    public record Reply(String query, @Nullable String details) {

        @Override
        public String toString() {
            return "Reply";
        }
    }

    Challenge at(@Nullable CustomerAction next, Instant now) {
        boolean starts = next != null && (startedAt == null || (action != null && action.offline()));
        return new Challenge(next, starts ? now : startedAt, reply);
    }

    Challenge returned(@Nullable Reply with) {
        return new Challenge(action, startedAt, with);
    }

    @Nullable
    CustomerAction actionWhile(Status status) {
        return status == Status.PENDING && reply == null ? action : null;
    }

    @Nullable
    Instant endsAt() {
        return action == null || action.offline() || startedAt == null ? null : startedAt.plus(LIFETIME);
    }
}
