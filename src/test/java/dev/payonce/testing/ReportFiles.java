package dev.payonce.testing;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** Settlement reports in the {@code rest} format, in euros. */
public final class ReportFiles {

    public static final String HEADER = "id,date,type,reference,provider_id,amount,currency,fee,payout\n";

    private ReportFiles() {}

    public static String of(String... rows) {
        return HEADER + String.join("", rows);
    }

    /** Of an entry in a {@link FakeProvider}'s books. The amount is in cents, and negative when money goes back. */
    public static String row(String type, JsonNode entry, long amount) {
        return row(type, entry.path("reference").asString(), entry.path("id").asString(), amount, 30, "");
    }

    /** A row of today, with an id of its own. */
    public static String row(String type, String reference, String providerId, long amount, long fee, String payout) {
        return "%s,%s,%s,%s,%s,%s,EUR,%s,%s\n"
                .formatted(
                        Api.token("row"),
                        LocalDate.now(ZoneOffset.UTC),
                        type,
                        reference,
                        providerId,
                        BigDecimal.valueOf(amount, 2),
                        BigDecimal.valueOf(fee, 2),
                        payout);
    }

    /** As an admin, waiting for the import to end, unless headers say otherwise. */
    public static Api.Reply upload(Api api, String provider, Object file, String... headers) {
        var all = new ArrayList<>(
                List.of("Authorization", Api.basic("admin"), "Content-Type", "text/csv", "Prefer", "wait=60"));
        all.addAll(List.of(headers));
        return api.post("/v1/ops/providers/" + provider + "/reports", file, all.toArray(String[]::new));
    }
}
