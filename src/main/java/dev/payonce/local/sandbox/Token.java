package dev.payonce.local.sandbox;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** The payment methods that the sandbox knows. Each picks a scenario. */
enum Token {
    TOK_OK,
    TOK_DECLINE,
    TOK_STOLEN,
    TOK_RENEWAL_DECLINED_ONCE,
    TOK_PENDING,
    TOK_PENDING_SILENT,
    TOK_FLAKY,
    TOK_TIMEOUT,
    TOK_REVERT_FAILS,
    TOK_RATE_LIMITED,
    TOK_DOWN,
    TOK_ISSUER_UNAVAILABLE,
    TOK_3DS,
    TOK_3DS_NATIVE,
    TOK_VOUCHER,
    TOK_SINGLE_CAPTURE,
    TOK_SETTLES_SHORT,
    TOK_DASHBOARD_REFUND,
    TOK_CHARGEBACK,
    TOK_REFUND_TIMEOUT,
    TOK_REFUND_FAILS_LATE;

    static Optional<Token> named(String name) {
        return Arrays.stream(values())
                .filter(token -> token.wireName().equals(name))
                .findFirst();
    }

    /** Whether money goes back unasked, some time after it was taken. */
    boolean movesMoneyLater() {
        return this == TOK_DASHBOARD_REFUND || this == TOK_CHARGEBACK;
    }

    String wireName() {
        return name().toLowerCase(Locale.ROOT);
    }
}
