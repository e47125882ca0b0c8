package dev.payonce.provider.contract;

import java.util.List;
import java.util.Map;

/**
 * A stateful fake of one provider, which keeps books and has only what the real provider has. Each test pays with a token
 * of its own, so everything here is asked by token, and tests can overlap.
 */
public interface SimulatedProvider extends AutoCloseable {

    /** How a payment method behaves. */
    enum Card {
        APPROVED,
        DECLINED,
        /** Sends the customer to a redirect first. */
        CHALLENGED
    }

    /** What a request asks for. {@code CHARGE} is the one that moves money; {@code CANCEL} releases a hold. */
    enum Step {
        PREPARE,
        CHARGE,
        COMPLETE,
        LOOKUP,
        CAPTURE,
        CANCEL,
        REFUND
    }

    /** A customer's money over all charges of a token, in the provider's units. {@code taken} is before refunds. */
    record Books(long held, long taken, long refunded) {

        public static final Books NOTHING = new Books(0, 0, 0);

        /** What the customer cannot spend. */
        public long outOfPocket() {
            return held + taken - refunded;
        }
    }

    /** A signed webhook. {@code id} only tells the suite which ones it has delivered. */
    record Webhook(String id, Map<String, String> headers, String body) {}

    /** Its name in the settings. */
    String name();

    /** Its settings, each as {@code name=value}. */
    List<String> settings();

    /** With no lookup, the suite delivers webhooks while it waits. With one, it expects to do without them. */
    boolean hasLookup();

    /** A new payment method. */
    String token(Card card);

    /** The {@code provider_code} that a client sees for {@link Card#DECLINED}. */
    String declineCode();

    /** Applies to this token's later requests of this step. */
    void on(String token, Step step, Fault fault);

    Books books(String token);

    /** Every webhook published for this token so far, oldest first; signed with a wrong secret unless genuine. */
    List<Webhook> webhooks(String token, boolean genuine);

    /** The customer ends a challenge. Returns the query string that they bring back to the shop. */
    String endChallenge(String token, boolean passed);

    /** Every refund of this token that had succeeded fails after all. */
    void failRefunds(String token);

    @Override
    void close();
}
