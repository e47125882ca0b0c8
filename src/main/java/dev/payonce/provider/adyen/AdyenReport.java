package dev.payonce.provider.adyen;

import dev.payonce.provider.spi.ReportException;
import dev.payonce.provider.spi.ReportHeader;
import dev.payonce.provider.spi.ReportLine;
import dev.payonce.provider.spi.ReportRow;
import dev.payonce.provider.spi.ReportRow.Ids;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Currency;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What Adyen's two reports have in common. */
final class AdyenReport {

    static final String PSP_REFERENCE = "Psp Reference";

    private static final String ACCOUNT = "Merchant Account";
    private static final String MERCHANT_REFERENCE = "Merchant Reference";
    private static final String MODIFICATION_MERCHANT_REFERENCE = "Modification Merchant Reference";

    /** In minutes. Those with two common meanings (CST, IST, AST) are left to the setting {@code reports.time-zone}. */
    private static final Map<String, Integer> OFFSETS = Map.ofEntries(
            Map.entry("utc", 0),
            Map.entry("gmt", 0),
            Map.entry("wet", 0),
            Map.entry("west", 60),
            Map.entry("bst", 60),
            Map.entry("cet", 60),
            Map.entry("cest", 120),
            Map.entry("eet", 120),
            Map.entry("eest", 180),
            Map.entry("est", -300),
            Map.entry("edt", -240),
            Map.entry("cdt", -300),
            Map.entry("mst", -420),
            Map.entry("mdt", -360),
            Map.entry("pst", -480),
            Map.entry("pdt", -420),
            Map.entry("brt", -180),
            Map.entry("sgt", 480),
            Map.entry("hkt", 480),
            Map.entry("jst", 540),
            Map.entry("aest", 600),
            Map.entry("aedt", 660),
            Map.entry("nzst", 720),
            Map.entry("nzdt", 780));

    private AdyenReport() {}

    /** Whose money a row is. */
    record Subject(ReportRow.Type type, Ids movement, Ids payment) {}

    static void requireIds(ReportHeader header) {
        if (!header.has(PSP_REFERENCE)) {
            throw new ReportException("No column identifies a payment. Make the report again with the columns '"
                    + PSP_REFERENCE + "' and '" + MERCHANT_REFERENCE + "'.");
        }
        header.require(ACCOUNT, MERCHANT_REFERENCE);
    }

    static void requireAccount(ReportLine line, String merchant) {
        if (!line.keyword(ACCOUNT).equals(ReportLine.keywordOf(merchant))) {
            throw ReportException.otherAccount(String.valueOf(line.id(ACCOUNT)), merchant);
        }
    }

    /** The type of a payment's own money, by Adyen's name for it; null for any other row. */
    static ReportRow.@Nullable Type movementType(String keyword) {
        return switch (keyword) {
            case "settled", "settledbulk" -> ReportRow.Type.CHARGE;
            case "settledreversed" -> ReportRow.Type.CHARGE_REVERSAL;
            case "refunded", "refundedbulk" -> ReportRow.Type.REFUND;
            case "refundedreversed" -> ReportRow.Type.REFUND_REVERSAL;
            case "chargeback", "secondchargeback" -> ReportRow.Type.CHARGEBACK;
            case "chargebackreversed" -> ReportRow.Type.CHARGEBACK_REVERSAL;
            default -> null;
        };
    }

    /** The two payment columns always name the payment. Only the reference that we sent tells a capture or a revert. */
    static Subject subject(ReportLine line, ReportRow.Type type, String modificationColumn) {
        var payment = new Ids(line.id(MERCHANT_REFERENCE), line.id(PSP_REFERENCE));
        if (!type.isOfPayment()) {
            return new Subject(type, Ids.NONE, payment); // the modification's column holds prose here
        }
        String sent = line.id(MODIFICATION_MERCHANT_REFERENCE);
        boolean own = sent != null && !sent.equals("<auto>") && !sent.equals(payment.reference());
        boolean revert = sent != null && RevertReference.parse(sent).isPresent();
        ReportRow.Type exact = switch (type) {
            case CHARGE -> own ? ReportRow.Type.CAPTURE : type;
            case CHARGE_REVERSAL -> own ? ReportRow.Type.CAPTURE_REVERSAL : type;
            case REFUND -> revert ? ReportRow.Type.CHARGE_REVERSAL : type;
            case REFUND_REVERSAL -> revert ? ReportRow.Type.CHARGE : type;
            default -> type;
        };
        // A chargeback's row may repeat the reference of the capture that it disputes.
        boolean dispute = type == ReportRow.Type.CHARGEBACK || type == ReportRow.Type.CHARGEBACK_REVERSAL;
        String providerId = Optional.ofNullable(dispute ? line.id("Dispute Reference") : null)
                .orElse(line.id(modificationColumn));
        return new Subject(exact, new Ids(own && !revert && !dispute ? sent : null, providerId), payment);
    }

    static Instant time(ReportLine line, String column, String zoneColumn) {
        Integer minutes = line.isEmpty(zoneColumn) ? null : OFFSETS.get(line.keyword(zoneColumn));
        return line.time(column, minutes == null ? null : ZoneOffset.ofTotalSeconds(minutes * 60));
    }

    /** The columns that a row's fee is spread over, in the currency with this tag. */
    static List<String> feeColumns(String tag) {
        return Stream.of("Commission", "Markup", "Scheme Fees", "Interchange")
                .map(name -> name + " (" + tag + ")")
                .toList();
    }

    static BigDecimal sum(ReportLine line, List<String> columns, Currency currency) {
        BigDecimal sum = BigDecimal.ZERO;
        for (String column : columns) {
            sum = sum.add(line.amount(column, currency));
        }
        return sum;
    }

    /** Adyen's own samples put amounts in the wrong one of debit and credit, so the type gives the direction. */
    static BigDecimal directed(BigDecimal amount, ReportRow.Type type) {
        return type.sign() < 0 ? amount.abs().negate() : amount.abs();
    }
}
