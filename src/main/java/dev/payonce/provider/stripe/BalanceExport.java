package dev.payonce.provider.stripe;

import dev.payonce.provider.spi.ReportException;
import dev.payonce.provider.spi.ReportFormat;
import dev.payonce.provider.spi.ReportHeader;
import dev.payonce.provider.spi.ReportLine;
import dev.payonce.provider.spi.ReportRow;
import dev.payonce.provider.spi.ReportRow.Ids;
import org.jspecify.annotations.Nullable;

/** The export of the Dashboard's balance page. It names charges but not their intents, so only metadata leads to ours. */
final class BalanceExport implements ReportFormat {

    private static final String TYPE = "Type";
    private static final String SOURCE = "Source";
    private static final String REFERENCE = MetadataKey.OPERATION.key + " (metadata)";
    private static final String REVERSAL_OF = MetadataKey.REVERSAL.key + " (metadata)";

    /** Only in the export of the payments page, which is easily taken for this one. */
    private static final String RUNNING_TOTAL = "Amount Refunded";

    private static final BalanceRow ROW = new BalanceRow("id", "Amount", "Transfer");

    @Override
    public String name() {
        return "Stripe balance export";
    }

    @Override
    public boolean recognizes(ReportHeader header) {
        return header.has(RUNNING_TOTAL) || (header.has(SOURCE) && header.has(BalanceRow.NET));
    }

    @Override
    public void check(ReportHeader header) {
        if (header.has(RUNNING_TOTAL)) {
            throw new ReportException("This is Stripe's export of payments, which has totals and no movements of money."
                    + " Upload an itemized balance or payout report, or the export of the balance's transactions.");
        }
        if (!header.has(REFERENCE)) {
            throw new ReportException("No column identifies a payment. Export again with the column '" + REFERENCE
                    + "', or upload an itemized report with " + ItemizedReport.INTENT + ".");
        }
        header.require(TYPE);
        ROW.check(header);
    }

    @Override
    public ReportRow read(ReportLine line) {
        String source = line.id(SOURCE);
        ReportRow.Type type = typeOf(line, source);
        boolean refund = type == ReportRow.Type.REFUND || type == ReportRow.Type.REFUND_REVERSAL;
        String reference = line.id(REFERENCE); // of the source, be that a charge or a refund
        return ROW.read(
                line,
                type,
                new Ids(refund ? reference : null, source),
                new Ids(refund ? null : reference, null),
                line.id(REVERSAL_OF));
    }

    private static ReportRow.Type typeOf(ReportLine line, @Nullable String source) {
        return switch (line.keyword(TYPE)) {
            case "charge", "payment" -> ReportRow.Type.CHARGE;
            case "paymentfailurerefund", "paymentreversal" -> ReportRow.Type.CHARGE_REVERSAL;
            case "refund", "paymentrefund" -> ReportRow.Type.REFUND;
            case "refundfailure" -> ReportRow.Type.REFUND_REVERSAL;
            case "adjustment" -> adjustment(source == null ? "" : source, ROW.isCredit(line));
            case "stripefee", "stripefxfee", "networkcost" -> ReportRow.Type.FEE;
            case "payout" -> ReportRow.Type.PAYOUT;
            default -> ReportRow.Type.OTHER;
        };
    }

    private static ReportRow.Type adjustment(String source, boolean credit) {
        if (source.startsWith("dp_") || source.startsWith("du_")) {
            return credit ? ReportRow.Type.CHARGEBACK_REVERSAL : ReportRow.Type.CHARGEBACK;
        }
        boolean ofRefund = source.startsWith("re_") || source.startsWith("pyr_");
        return ofRefund && credit ? ReportRow.Type.REFUND_REVERSAL : ReportRow.Type.OTHER;
    }
}
