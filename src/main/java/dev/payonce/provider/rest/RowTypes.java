package dev.payonce.provider.rest;

import dev.payonce.provider.spi.ProviderContext;
import dev.payonce.provider.spi.ReportLine;
import dev.payonce.provider.spi.ReportRow;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What the names in a report's type column mean. */
final class RowTypes {

    private final Map<String, ReportRow.Type> byKeyword = new HashMap<>();

    /** An acquirer's name outranks the protocol's own. */
    RowTypes(Map<ReportRow.Type, List<String>> mapped, ProviderContext context) {
        mapped.forEach((type, names) -> names.forEach(name -> {
            String keyword = ReportLine.keywordOf(name);
            if (keyword.isEmpty() || byKeyword.computeIfAbsent(keyword, unused -> type) != type) {
                throw context.invalid(
                        "reports.types", "must give each name to one type only. Only its letters and digits count");
            }
        }));
        for (ReportRow.Type type : ReportRow.Type.values()) {
            byKeyword.putIfAbsent(ReportLine.keywordOf(type.name()), type);
        }
    }

    ReportRow.Type read(ReportLine line, String column) {
        ReportRow.Type type = byKeyword.get(line.keyword(column));
        if (type == null) {
            throw line.invalid(
                    column,
                    "is no known type. Use charge, capture, refund, chargeback, chargeback_reversal, fee or payout,"
                            + " or name it in the provider's reports.types");
        }
        return type;
    }

    /** An amount against its type's direction takes such a row back. */
    static ReportRow.Type directed(ReportRow.Type type, BigDecimal amount) {
        if (type.sign() * amount.signum() >= 0) {
            return type;
        }
        return switch (type) {
            case CHARGE -> ReportRow.Type.CHARGE_REVERSAL;
            case CAPTURE -> ReportRow.Type.CAPTURE_REVERSAL;
            case REFUND -> ReportRow.Type.REFUND_REVERSAL;
            case CHARGEBACK -> ReportRow.Type.CHARGEBACK_REVERSAL;
            case CHARGE_REVERSAL -> ReportRow.Type.CHARGE;
            case CAPTURE_REVERSAL -> ReportRow.Type.CAPTURE;
            case REFUND_REVERSAL -> ReportRow.Type.REFUND;
            case CHARGEBACK_REVERSAL -> ReportRow.Type.CHARGEBACK;
            case FEE, PAYOUT, OTHER, NOTICE -> type;
        };
    }

    /** For a file with no signs. An amount that has one all the same keeps it. */
    static BigDecimal signed(ReportRow.Type type, BigDecimal amount) {
        boolean leaves = type.sign() < 0 || type == ReportRow.Type.FEE || type == ReportRow.Type.PAYOUT;
        return leaves ? amount.abs().negate() : amount;
    }
}
