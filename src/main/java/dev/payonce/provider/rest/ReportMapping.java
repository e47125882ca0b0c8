package dev.payonce.provider.rest;

import dev.payonce.provider.spi.ReportRow;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * The settings under {@code reports} that map an acquirer's own report to the protocol's. docs/reports.md lists them.
 *
 * @param types the acquirer's names for each type, besides the protocol's own
 * @param currency of all rows, for a file with no such column
 * @param account what the column {@code account} holds on this provider's rows
 * @param unsigned amounts have no sign, so a row's type gives its direction
 * @param negativeFees a fee that is charged is written as negative
 */
public record ReportMapping(
        @DefaultValue Columns columns,
        @DefaultValue Map<ReportRow.Type, List<String>> types,
        @Nullable String currency,
        @Nullable String account,
        boolean minorUnits,
        boolean unsigned,
        boolean negativeFees) {

    /** In place of a column's name: the file has no such column. */
    static final String NONE = "none";

    /**
     * The name of each column in the file.
     *
     * @param debit money that leaves, in a file where {@code amount} has only what comes in
     * @param net with {@code settlementCurrency}, for an acquirer that converts. The fee is then in that currency too
     */
    public record Columns(
            @DefaultValue("id") String id,
            @DefaultValue("date") String date,
            @DefaultValue("type") String type,
            @DefaultValue("reference") String reference,
            @DefaultValue("provider_id") String providerId,
            @DefaultValue("amount") String amount,
            @DefaultValue("currency") String currency,
            @DefaultValue("fee") List<String> fee,
            @DefaultValue("payout") String payout,
            @DefaultValue(NONE) String debit,
            @DefaultValue(NONE) String net,
            @DefaultValue(NONE) String settlementCurrency,
            @DefaultValue(NONE) String account) {}
}
