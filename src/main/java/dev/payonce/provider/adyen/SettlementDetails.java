package dev.payonce.provider.adyen;

import dev.payonce.money.Money;
import dev.payonce.provider.spi.ReportFormat;
import dev.payonce.provider.spi.ReportHeader;
import dev.payonce.provider.spi.ReportLine;
import dev.payonce.provider.spi.ReportRow;
import dev.payonce.provider.spi.ReportRow.Settled;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.Currency;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Adyen's settlement details report: what each payout batch is made of. */
record SettlementDetails(String merchant) implements ReportFormat {

    private static final String TYPE = "Type";
    private static final String BATCH = "Batch Number";
    private static final String MODIFICATION = "Modification Reference";
    private static final String CREATED = "Creation Date";
    private static final String BOOKED = "Booking Date";
    private static final String GROSS_CURRENCY = "Gross Currency";
    private static final String GROSS_DEBIT = "Gross Debit (GC)";
    private static final String GROSS_CREDIT = "Gross Credit (GC)";
    private static final String NET_CURRENCY = "Net Currency";
    private static final String NET_DEBIT = "Net Debit (NC)";
    private static final String NET_CREDIT = "Net Credit (NC)";
    private static final List<String> FEES = AdyenReport.feeColumns("NC");
    private static final String ALL_FEES = "Payment Fees (NC)";

    @Override
    public String name() {
        return "Adyen settlement details";
    }

    @Override
    public boolean recognizes(ReportHeader header) {
        return header.has(NET_CREDIT) || header.has(GROSS_CREDIT);
    }

    @Override
    public void check(ReportHeader header) {
        AdyenReport.requireIds(header);
        header.require(TYPE, BATCH, MODIFICATION, header.has(BOOKED) ? BOOKED : CREATED);
        header.require(GROSS_CURRENCY, GROSS_DEBIT, GROSS_CREDIT, NET_CURRENCY, NET_DEBIT, NET_CREDIT);
        if (!header.has(ALL_FEES)) {
            FEES.forEach(header::require);
        }
    }

    @Override
    public ReportRow read(ReportLine line) {
        AdyenReport.requireAccount(line, merchant);
        String name = line.keyword(TYPE);
        AdyenReport.Subject subject = AdyenReport.subject(line, typeOf(name), MODIFICATION);
        ReportRow.Type type = subject.type();
        Money gross = type.isOfPayment() ? gross(line, type) : null;
        Settled settled = settled(line, type, gross);
        String batch = batch(line);
        // No time and no prose: those differ between two copies of a row.
        String id = line.identity(
                batch,
                name,
                subject.payment().providerId(),
                type.isOfPayment() ? line.id(MODIFICATION) : null,
                settled.currency(),
                settled.net());
        return new ReportRow(
                line.number(),
                id,
                time(line),
                type,
                subject.movement(),
                subject.payment(),
                gross,
                settled,
                batch,
                false);
    }

    /** Adyen adds types now and then. An unknown one still counts in its batch. */
    private static ReportRow.Type typeOf(String name) {
        return switch (name) {
            // An account that is paid in advance has these taken back in a later batch.
            case "capturefailed" -> ReportRow.Type.CHARGE_REVERSAL;
            case "refundfailed", "refundnotcleared" -> ReportRow.Type.REFUND_REVERSAL;
            case "fee", "paymentcost", "invoicededuction", "misccosts" -> ReportRow.Type.FEE;
            case "merchantpayout" -> ReportRow.Type.PAYOUT;
            default -> Objects.requireNonNullElse(AdyenReport.movementType(name), ReportRow.Type.OTHER);
        };
    }

    private static String batch(ReportLine line) {
        String written = line.id(BATCH);
        if (written == null) {
            throw line.invalid(BATCH, "is empty. Upload the file as Adyen made it");
        }
        return ReportLine.keywordOf(written); // with no thousands separator
    }

    private static Instant time(ReportLine line) {
        if (line.isEmpty(BOOKED)) {
            return AdyenReport.time(line, line.has(CREATED) ? CREATED : BOOKED, "TimeZone");
        }
        String zone = "Booking Date TimeZone";
        return AdyenReport.time(line, BOOKED, line.has(zone) ? zone : "TimeZone");
    }

    private static Money gross(ReportLine line, ReportRow.Type type) {
        Currency currency = line.currency(GROSS_CURRENCY);
        if (line.isEmpty(GROSS_CREDIT) && line.isEmpty(GROSS_DEBIT)) {
            throw line.invalid(GROSS_CREDIT, "is empty, and so is the debit. Upload the file as Adyen made it");
        }
        BigDecimal amount = balance(line, GROSS_CREDIT, GROSS_DEBIT, currency);
        return line.money(
                line.isEmpty(GROSS_CREDIT) ? GROSS_DEBIT : GROSS_CREDIT, AdyenReport.directed(amount, type), currency);
    }

    private static Settled settled(ReportLine line, ReportRow.Type type, @Nullable Money gross) {
        Currency currency = line.currency(NET_CURRENCY);
        BigDecimal fee =
                line.isEmpty(ALL_FEES) ? AdyenReport.sum(line, FEES, currency) : line.amount(ALL_FEES, currency);
        // A payment's net can be left out only where its fee takes all.
        if (gross != null
                && line.isEmpty(NET_CREDIT)
                && line.isEmpty(NET_DEBIT)
                && gross.major().compareTo(fee) != 0) {
            throw line.invalid(NET_CREDIT, "is empty, and so is the debit. Upload the file as Adyen made it");
        }
        return Settled.of(type, currency, fee, balance(line, NET_CREDIT, NET_DEBIT, currency));
    }

    private static BigDecimal balance(ReportLine line, String credit, String debit, Currency currency) {
        return line.amount(credit, currency).subtract(line.amount(debit, currency));
    }
}
