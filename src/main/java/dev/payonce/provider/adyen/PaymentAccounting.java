package dev.payonce.provider.adyen;

import dev.payonce.money.Money;
import dev.payonce.provider.spi.ReportFormat;
import dev.payonce.provider.spi.ReportHeader;
import dev.payonce.provider.spi.ReportLine;
import dev.payonce.provider.spi.ReportRow;
import dev.payonce.provider.spi.ReportRow.Settled;
import java.math.BigDecimal;
import java.util.Currency;
import java.util.List;
import java.util.Objects;

/**
 * Adyen's payment accounting report: a row for each change of a payment's status. Its movements come again in the
 * settlement details, with nothing in common that could identify them, so they are provisional. Rows of the account, such
 * as invoiced fees and payouts, are left to that report.
 */
record PaymentAccounting(String merchant) implements ReportFormat {

    private static final String TYPE = "Record Type";
    private static final String BOOKED = "Booking Date";
    private static final String PAYMENT_CURRENCY = "Payment Currency";
    private static final String CAPTURED = "Captured (PC)";
    private static final String ORIGINAL = "Original Amount";
    private static final String SETTLEMENT_CURRENCY = "Settlement Currency";
    private static final String PAYABLE = "Payable (SC)";
    private static final List<String> FEES = AdyenReport.feeColumns("SC");

    @Override
    public String name() {
        return "Adyen payment accounting";
    }

    @Override
    public boolean recognizes(ReportHeader header) {
        return header.has(CAPTURED) || header.has(PAYABLE);
    }

    @Override
    public void check(ReportHeader header) {
        AdyenReport.requireIds(header);
        header.require(TYPE, BOOKED, PAYMENT_CURRENCY, CAPTURED, SETTLEMENT_CURRENCY, PAYABLE);
        FEES.forEach(header::require);
    }

    @Override
    public ReportRow read(ReportLine line) {
        AdyenReport.requireAccount(line, merchant);
        String name = line.keyword(TYPE);
        // What an external acquirer settles is in no settlement details, so this row is all that shows it.
        ReportRow.Type named = Objects.requireNonNullElse(
                AdyenReport.movementType(name.replace("withinfo", "").replace("externally", "")),
                ReportRow.Type.NOTICE);
        AdyenReport.Subject subject = AdyenReport.subject(line, named, "Modification Psp Reference");
        Money gross = null;
        Settled settled = null;
        if (named.isOfPayment()) {
            Currency currency =
                    line.currency(line.isEmpty(SETTLEMENT_CURRENCY) ? PAYMENT_CURRENCY : SETTLEMENT_CURRENCY);
            settled = new Settled(currency, AdyenReport.sum(line, FEES, currency), line.amount(PAYABLE, currency));
            gross = gross(line, subject.type(), settled);
        }
        // Not the modification's reference, which is an optional column.
        String id = line.identity(
                line.day(BOOKED), name, subject.payment().providerId(), gross == null ? null : gross.minor());
        return new ReportRow(
                line.number(),
                id,
                AdyenReport.time(line, BOOKED, "TimeZone"),
                subject.type(),
                subject.movement(),
                subject.payment(),
                gross,
                settled,
                null,
                true);
    }

    /** Not {@code Main Amount}, which is net here. A chargeback passes through no register of the payment's currency. */
    private static Money gross(ReportLine line, ReportRow.Type type, Settled settled) {
        Currency currency = line.currency(PAYMENT_CURRENCY);
        String column = CAPTURED;
        BigDecimal amount = line.amount(CAPTURED, currency);
        if (amount.signum() == 0 && currency.equals(settled.currency()) && !line.isEmpty(PAYABLE)) {
            column = PAYABLE;
            amount = settled.net().add(settled.fee());
        } else if (amount.signum() == 0) {
            column = ORIGINAL;
            if (line.isEmpty(ORIGINAL)) {
                throw line.invalid(
                        CAPTURED,
                        "gives no amount in " + currency + ". Make the report again with the column '" + ORIGINAL
                                + "'");
            }
            amount = line.amount(ORIGINAL, currency);
        }
        return line.money(column, AdyenReport.directed(amount, type), currency);
    }
}
