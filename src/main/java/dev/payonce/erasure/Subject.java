package dev.payonce.erasure;

import static java.util.Objects.requireNonNull;

import dev.payonce.web.Problem;
import dev.payonce.web.Texts;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Whom an operator wants erased. It is never stored or logged.
 *
 * @param client null for every client
 */
public record Subject(
        FoundBy foundBy, String value, @Nullable String client) {

    /** What the value is. */
    public enum FoundBy {
        EMAIL,
        SHOPPER_ID,
        PAYMENT_ID;

        /** As the API names it. */
        public String field() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** Throws a 400 for a blank value, which a search would take for everybody. */
    public Subject {
        if (Texts.parameter(foundBy.field(), value) == null) {
            throw Problem.invalid(foundBy.field(), "must not be empty");
        }
        client = Texts.parameter("client", client);
    }

    /** Throws a 400 unless just one of the three is given. */
    public static Subject of(
            @Nullable String email, @Nullable String shopperId, @Nullable String paymentId, @Nullable String client) {
        if (Stream.of(email, shopperId, paymentId).filter(Objects::nonNull).count() != 1) {
            throw Problem.invalid("email", "or shopper_id or payment_id is required, and only one of them");
        }
        return email != null
                ? new Subject(FoundBy.EMAIL, email, client)
                : shopperId != null
                        ? new Subject(FoundBy.SHOPPER_ID, shopperId, client)
                        : new Subject(FoundBy.PAYMENT_ID, requireNonNull(paymentId), client);
    }

    @Override
    public String toString() {
        return "Subject[" + foundBy + "]";
    }
}
