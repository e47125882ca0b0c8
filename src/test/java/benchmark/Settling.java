package benchmark;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutionException;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The wait after the last sale: until every webhook and event is delivered, and only an operator can end what is still open. */
record Settling(JdbcClient database, UnreliableProviders providers, Tills tills, Journal journal) {

    private static final Duration LONGEST =
            Duration.ofMinutes(12); // a little more than the longest pause between lookups

    /** Returns whether all has settled in time. */
    boolean await() throws InterruptedException, ExecutionException {
        long deadline = System.nanoTime() + LONGEST.toNanos();
        for (int round = 0; System.nanoTime() < deadline; round++) {
            int webhooks = providers.unsentWebhooks();
            List<StoredOperation> open = StoredOperation.where("status in ('PENDING', 'UNKNOWN')", database).stream()
                    .filter(this::canStillEnd)
                    .toList();
            long events = database.sql("select count(*) from event where deliver_at is not null")
                    .query(Long.class)
                    .single();
            if (!tills.revisit() && webhooks == 0 && open.isEmpty() && events == 0) {
                return true;
            }
            if (round % 8 == 7) {
                journal.report(
                        "Waiting for %d webhooks, %d events and %d operations%s",
                        webhooks, events, open.size(), open.isEmpty() ? "" : ", such as " + nextStepOf(open.get(0)));
            }
            Thread.sleep(1_500);
        }
        return false;
    }

    /** Attention does not stop the lookups, so it ends the wait only where none can be answered. */
    private boolean canStillEnd(StoredOperation row) {
        boolean hasLookup =
                providers.all.stream().anyMatch(each -> each.name().equals(row.provider()) && each.hasLookup());
        return row.attention() == null || (hasLookup && !Sale.isSilenced(row.sale()));
    }

    private String nextStepOf(StoredOperation row) {
        return database.sql("""
                select concat(status, ' at ', provider, ' for ', round(extract(epoch from now() - created_at)), ' s, and due in ',
                              round(extract(epoch from greatest(least(send_at, recover_at, timer_at), leased_until) - now())), ' s')
                from operation where id = ?::uuid""")
                .param(row.id().substring(row.id().indexOf('_') + 1))
                .query((result, number) -> row.id() + ", " + result.getString(1))
                .single();
    }
}
