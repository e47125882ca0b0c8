package dev.payonce.local.sandbox;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * A line of the books: a charge, or an operation on one, which shares its token.
 *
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
        @Nullable String description,
        @Nullable String returnUrl,
        int requests,
        int reverts) {

    enum Kind {
        CHARGE,
        REFUND,
        CAPTURE,
        CANCELLATION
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
        return token == Token.TOK_3DS && status == Status.PENDING;
    }

    /** Whether every answer about this charge is lost for as long as it stands. */
    boolean isUnreachable() {
        return kind == Kind.CHARGE
                && status == Status.SUCCEEDED
                && (token == Token.TOK_TIMEOUT || token == Token.TOK_REVERT_FAILS);
    }

    /** As the protocol shows it. */
    ObjectNode view(String serviceUrl) {
        return JsonNodeFactory.instance
                .objectNode()
                .put("reference", reference)
                .put("id", id)
                .put("status", status.name().toLowerCase(Locale.ROOT))
                .put("amount", amount)
                .put("currency", currency)
                .put("decline_code", declineCode)
                .put("redirect_url", awaitsCustomer() ? serviceUrl + "/sandbox/challenges/" + id : null)
                .removeNulls();
    }
}
