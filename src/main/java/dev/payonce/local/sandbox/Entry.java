package dev.payonce.local.sandbox;

import java.time.Duration;
import java.time.Instant;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * A line of the books: a charge, or an operation on one, which shares its token.
 *
 * @param leavesRest of a charge: it may be captured in parts. Of a capture: it is not the last
 * @param saves this charge has a token of its own for later ones, until that is {@code detached}
 * @param renews the id of the charge whose saved token this one used
 * @param requests how often it was asked for
 * @param reverts how often it was asked to be reverted
 */
record Entry(
        String reference,
        String id,
        String account,
        Kind kind,
        String charge,
        Status status,
        @Nullable String declineCode,
        @Nullable Token token,
        @Nullable Long amount,
        @Nullable String currency,
        boolean capture,
        boolean leavesRest,
        boolean saves,
        boolean detached,
        @Nullable String renews,
        @Nullable String description,
        @Nullable String returnUrl,
        int requests,
        int reverts) {

    static final String SAVED_PREFIX = "saved_";

    /** Begins the reference of an entry that Payonce did not ask for. No webhook shows it. */
    static final String OUTSIDE_PREFIX = "outside_";

    private static final Duration TIME_TO_RESPOND = Duration.ofDays(10);

    enum Kind {
        CHARGE,
        REFUND,
        CAPTURE,
        CANCELLATION,
        CHARGEBACK
    }

    enum Status {
        /** Every request for it was refused, so to the caller it does not exist. */
        TURNED_AWAY,
        PENDING,
        SUCCEEDED,
        DECLINED,
        REVERTED
    }

    boolean awaitsCustomer() {
        return (token == Token.TOK_3DS || token == Token.TOK_3DS_NATIVE) && status == Status.PENDING;
    }

    boolean isOutside() {
        return reference.equals(OUTSIDE_PREFIX + charge);
    }

    boolean hasSavedToken() {
        return saves && status == Status.SUCCEEDED;
    }

    /** Whether every answer about this charge is lost for as long as it stands. */
    boolean isUnreachable() {
        return kind == Kind.CHARGE
                && status == Status.SUCCEEDED
                && (token == Token.TOK_TIMEOUT || token == Token.TOK_REVERT_FAILS);
    }

    /** As the protocol shows it. */
    ObjectNode view(String serviceUrl) {
        ObjectNode view = JsonNodeFactory.instance
                .objectNode()
                .put("reference", reference)
                .put("id", id)
                .put("status", status.name().toLowerCase(Locale.ROOT))
                .put("amount", amount)
                .put("currency", currency)
                .put("decline_code", declineCode)
                .put(
                        "decline_category",
                        declineCode != null && declineCode.startsWith("authentication") ? "authentication" : null)
                .removeNulls();
        if (kind == Kind.CHARGE && token != null) {
            addNextAction(view, serviceUrl);
            addMethod(view);
        }
        return view;
    }

    /** The webhook that tells of it. */
    ObjectNode webhook(String serviceUrl) {
        ObjectNode data = view(serviceUrl);
        if (isOutside()) {
            data.put("charge", charge)
                    .put("kind", kind.name().toLowerCase(Locale.ROOT))
                    .remove("reference");
        }
        if (kind == Kind.CHARGEBACK) {
            data.put("version", 1)
                    .put("status", "open")
                    .put("reason", "product_not_received")
                    .put("respond_by", Instant.now().plus(TIME_TO_RESPOND).toString());
        }
        String subject = kind == Kind.CHARGE ? "charge" : kind == Kind.CHARGEBACK ? "dispute" : "operation";
        return JsonNodeFactory.instance
                .objectNode()
                .put("type", subject + ".updated")
                .set("data", data);
    }

    private void addNextAction(ObjectNode view, String serviceUrl) {
        if (awaitsCustomer() && token == Token.TOK_3DS) {
            view.put("redirect_url", serviceUrl + "/sandbox/challenges/" + id);
        } else if (awaitsCustomer()) {
            view.putObject("next_action").putObject("data").put("challenge", id);
        } else if (token == Token.TOK_VOUCHER && status == Status.PENDING) {
            view.putObject("next_action").put("offline", true).putObject("data").put("voucher", id);
        }
    }

    private void addMethod(ObjectNode view) {
        if (token != Token.TOK_VOUCHER) {
            view.putObject("card")
                    .put("brand", "visa")
                    .put("last4", "4242")
                    .put("exp_month", 12)
                    .put("exp_year", 2040);
        }
        if (hasSavedToken()) {
            view.putObject("saved").put("payment_method", SAVED_PREFIX + id).put("network_transaction_id", "net_" + id);
        }
        if (!capture) {
            view.put("multiple_captures", leavesRest);
        }
    }
}
