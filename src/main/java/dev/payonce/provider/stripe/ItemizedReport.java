package dev.payonce.provider.stripe;

import dev.payonce.provider.spi.ReportException;
import dev.payonce.provider.spi.ReportFormat;
import dev.payonce.provider.spi.ReportHeader;
import dev.payonce.provider.spi.ReportLine;
import dev.payonce.provider.spi.ReportRow;
import dev.payonce.provider.spi.ReportRow.Ids;

/** Stripe's itemized reports of balance changes and of payouts: a row for each balance transaction. */
final class ItemizedReport implements ReportFormat {

    static final String ID = "balance_transaction_id";
    static final String CATEGORY = "reporting_category";
    static final String GROSS = "gross";
    static final String SOURCE = "source_id";
    static final String INTENT = "payment_intent_id";
    static final String PAYOUT = "automatic_payout_id";
    static final String PAYMENT_REFERENCE = "payment_metadata[" + MetadataKey.OPERATION.key + "]";
    static final String REFUND_REFERENCE = "refund_metadata[" + MetadataKey.OPERATION.key + "]";
    static final String REVERSAL_OF = "refund_metadata[" + MetadataKey.REVERSAL.key + "]";

    private static final BalanceRow ROW = new BalanceRow(ID, GROSS, PAYOUT);

    @Override
    public String name() {
        return "Stripe itemized report";
    }

    @Override
    public boolean recognizes(ReportHeader header) {
        return header.has(ID) || (header.has(CATEGORY) && header.has(GROSS));
    }

    @Override
    public void check(ReportHeader header) {
        if (!header.has(INTENT) && !header.has(PAYMENT_REFERENCE)) {
            throw new ReportException(
                    "No column identifies a payment. Make an itemized report with all columns, or add "
                            + String.join(", ", INTENT, SOURCE, BalanceRow.PAID, BalanceRow.PAID_CURRENCY) + " and "
                            + PAYOUT
                            + " to the default ones.");
        }
        header.require(CATEGORY, SOURCE);
        ROW.check(header);
    }

    @Override
    public ReportRow read(ReportLine line) {
        return ROW.read(
                line,
                typeOf(line.keyword(CATEGORY)),
                new Ids(line.id(REFUND_REFERENCE), line.id(SOURCE)),
                new Ids(line.id(PAYMENT_REFERENCE), line.id(INTENT)),
                line.id(REVERSAL_OF));
    }

    /** Stripe adds categories now and then. An unknown one still counts in its payout. */
    private static ReportRow.Type typeOf(String category) {
        return switch (category) {
            case "charge" -> ReportRow.Type.CHARGE;
            case "chargefailure", "partialcapturereversal" -> ReportRow.Type.CHARGE_REVERSAL;
            case "refund" -> ReportRow.Type.REFUND;
            case "refundfailure" -> ReportRow.Type.REFUND_REVERSAL;
            case "dispute" -> ReportRow.Type.CHARGEBACK;
            case "disputereversal" -> ReportRow.Type.CHARGEBACK_REVERSAL;
            case "fee", "networkcost" -> ReportRow.Type.FEE;
            case "payout" -> ReportRow.Type.PAYOUT;
            default -> ReportRow.Type.OTHER;
        };
    }
}
