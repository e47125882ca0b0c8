package dev.payonce.settlement;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.payonce.money.Money;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Checks that each payout is what its rows add up to. One that lacks its own row, or any other, cannot be judged. */
@Component
final class Payouts {

    private static final int BATCH = 500;

    private static final String TAKE_CHANGED = """
            update payout set changed = false
            where ctid = any(array(select ctid from payout where provider = ? and changed limit ?))
            returning id, currency, paid, rows_net""";

    private final JdbcClient jdbc;
    private final BreakLog breaks;

    record Batch(boolean wasLast, int opened) {}

    Payouts(JdbcClient jdbc, BreakLog breaks) {
        this.jdbc = jdbc;
        this.breaks = breaks;
    }

    /** Checks the next payouts that have got new rows. */
    Batch next(String provider, UUID report) {
        var scopes = new HashSet<UUID>();
        var differences = new ArrayList<Difference>();
        jdbc.sql(TAKE_CHANGED).params(provider, BATCH).query(row -> {
            String payout = row.getString("id");
            String currency = row.getString("currency");
            UUID scope = UUID.nameUUIDFromBytes((currency + payout).getBytes(UTF_8));
            scopes.add(scope);
            BigDecimal paidOut = row.getBigDecimal("paid");
            BigDecimal rowsNet = row.getBigDecimal("rows_net");
            if (paidOut == null || rowsNet == null) {
                return;
            }
            Money paid = Cells.rounded(paidOut, currency);
            Money net = Cells.rounded(rowsNet, currency);
            if (!paid.equals(net)) {
                String message = "The payout is " + paid + ", but its rows add up to " + net + ".";
                differences.add(new Difference(scope, null, Break.Type.UNBALANCED, payout, paid + " " + net, message));
            }
        });
        int opened = breaks.record(provider, report, breaks.of(provider, scopes), scopes, differences);
        return new Batch(scopes.size() < BATCH, opened);
    }
}
