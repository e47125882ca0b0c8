package dev.payonce.provider.stripe;

import dev.payonce.money.Money;
import dev.payonce.provider.spi.ReportHeader;
import dev.payonce.provider.spi.ReportLine;
import dev.payonce.provider.spi.ReportRow;
import dev.payonce.provider.spi.ReportRow.Ids;
import dev.payonce.provider.spi.ReportRow.Settled;
import java.math.BigDecimal;
import java.time.ZoneOffset;
import java.util.Currency;
import org.jspecify.annotations.Nullable;

/**
 * Reads a balance transaction from either of Stripe's files, which name these columns differently. Its id is the same in
 * both, and in the API.
 */
record BalanceRow(String idColumn, String grossColumn, String payoutColumn) {

    static final String CREATED_UTC = "created_utc";
    static final String CURRENCY = "currency";
    static final String FEE = "fee";
    static final String NET = "net";
    static final String PAID = "customer_facing_amount";
    static final String PAID_CURRENCY = "customer_facing_currency";

    /** In the zone that was chosen for the report, which the file does not state. */
    private static final String CREATED = "created";

    void check(ReportHeader header) {
        header.require(idColumn, header.has(CREATED) ? CREATED : CREATED_UTC, CURRENCY, grossColumn, FEE, NET);
        if (header.has(PAID) || header.has(PAID_CURRENCY)) {
            header.require(PAID, PAID_CURRENCY);
        }
    }

    boolean isCredit(ReportLine line) {
        return required(line, grossColumn, line.currency(CURRENCY)).signum() > 0;
    }

    /** With {@code reverts}, the row is of a refund by which Payonce took back that charge. */
    ReportRow read(ReportLine line, ReportRow.Type named, Ids movement, Ids payment, @Nullable String reverts) {
        String id = line.id(idColumn);
        if (id == null) {
            throw line.invalid(idColumn, "is empty. Upload the file as Stripe made it");
        }
        boolean revert = reverts != null && (named == ReportRow.Type.REFUND || named == ReportRow.Type.REFUND_REVERSAL);
        ReportRow.Type undone = named == ReportRow.Type.REFUND ? ReportRow.Type.CHARGE_REVERSAL : ReportRow.Type.CHARGE;
        ReportRow.Type type = revert ? undone : named;
        Currency currency = line.currency(CURRENCY);
        return new ReportRow(
                line.number(),
                id,
                line.has(CREATED_UTC) ? line.time(CREATED_UTC, ZoneOffset.UTC) : line.time(CREATED, null),
                type,
                revert ? new Ids(null, movement.providerId()) : movement,
                revert ? new Ids(reverts, payment.providerId()) : payment,
                type.isOfPayment() ? gross(line, currency) : null,
                Settled.of(type, currency, line.amount(FEE, currency), required(line, NET, currency)),
                type == ReportRow.Type.PAYOUT && movement.providerId() != null
                        ? movement.providerId()
                        : line.id(payoutColumn),
                false);
    }

    /** After a conversion, only the customer-facing columns have what the payment was for. */
    private Money gross(ReportLine line, Currency balance) {
        BigDecimal gross = required(line, grossColumn, balance);
        Currency paid = line.isEmpty(PAID_CURRENCY) ? balance : line.currency(PAID_CURRENCY);
        if (paid.equals(balance)) {
            return line.money(grossColumn, gross, balance);
        }
        BigDecimal amount = required(line, PAID, paid).abs();
        return line.money(PAID, gross.signum() < 0 ? amount.negate() : amount, paid);
    }

    private static BigDecimal required(ReportLine line, String column, Currency currency) {
        if (line.isEmpty(column)) {
            throw line.invalid(column, "is empty. Upload the file as Stripe made it");
        }
        return line.amount(column, currency);
    }
}
