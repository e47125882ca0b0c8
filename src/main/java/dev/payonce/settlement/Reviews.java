package dev.payonce.settlement;

import dev.payonce.database.Columns;
import dev.payonce.database.RowsStatement;
import dev.payonce.provider.guard.Providers;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Works through the payments that are queued to be compared with their provider's reports. */
@Component
final class Reviews {

    private static final int BATCH = 200;

    private static final Columns<Map.Entry<UUID, @Nullable UUID>> TIES = new Columns<Map.Entry<UUID, @Nullable UUID>>()
            .add("key", "uuid", Map.Entry::getKey)
            .add("subject_id", "uuid", Map.Entry::getValue);

    /** The longer ago its first row came, the longer the wait. So too with a large report, or a flood would not drain. */
    private static final String LOOK_AGAIN = """
            insert into review (provider, payment_id, due_at)
            select :provider, p.id, now() + least(interval '1 hour', greatest(interval '1 second', (
                select greatest((now() - created_at) / 4, rows * interval '1 ms') from report
                where seq = (select report_seq from report_row where payment_id = p.id limit 1))))
            from unnest(:ids::uuid[]) p (id)""";

    private final JdbcClient jdbc;
    private final BooksReader books;
    private final BreakLog breaks;
    private final Coverage coverage;
    private final Providers providers;
    private final RowsStatement retie;

    /** {@code untold} is evidence that the engine must hear before its payments can be judged; they stay queued. */
    record Batch(boolean wasLast, int opened, List<Verdict.Evidence> untold) {}

    private record Queued(long id, UUID paymentId) {}

    Reviews(
            JdbcClient jdbc,
            JdbcTemplate template,
            BooksReader books,
            BreakLog breaks,
            Coverage coverage,
            Providers providers) {
        this.jdbc = jdbc;
        this.books = books;
        this.breaks = breaks;
        this.coverage = coverage;
        this.providers = providers;
        this.retie = new RowsStatement(
                template, "update report_row r set subject_id = t.subject_id from %s t where r.key = t.key");
    }

    /** Reviews the next due payments. {@code told} has the operations whose evidence the engine has just heard. */
    Batch next(String provider, @Nullable UUID report, Set<UUID> told) {
        // The queue is read before the books, so a change that these miss has queued its payment again.
        List<Queued> queued = jdbc.sql(
                        "select id, payment_id from review where provider = ? and due_at <= now() order by due_at limit ?")
                .params(provider, BATCH)
                .query((row, n) -> new Queued(row.getLong(1), row.getObject(2, UUID.class)))
                .list();
        if (queued.isEmpty()) {
            return new Batch(true, 0, List.of());
        }
        var payments = queued.stream().map(Queued::paymentId).distinct().toList();
        var isOverdue = coverage.overdueAt(provider);
        Predicate<Line> provesSuccess = row -> providers
                .find(provider)
                .filter(at -> at.reports().proveSuccess(row.providerId()))
                .isPresent();
        BreakLog.Known known = breaks.of(provider, payments);

        var verdicts = new HashMap<UUID, Verdict>();
        var untold = new ArrayList<Verdict.Evidence>();
        for (PaymentBooks payment : books.read(provider, payments)) {
            var verdict = new Verdict(payment, isOverdue, provesSuccess);
            // Evidence that has become a break was heard before.
            var news = verdict.evidence.stream()
                    .filter(one -> !told.contains(one.entry().id()) && !known.has(one.whileOpen()))
                    .toList();
            untold.addAll(news);
            if (news.isEmpty()) {
                verdicts.put(payment.paymentId(), verdict);
            }
        }
        int opened = record(provider, report, known, verdicts);
        Long[] done = queued.stream()
                .filter(one -> verdicts.containsKey(one.paymentId()))
                .map(Queued::id)
                .toArray(Long[]::new);
        jdbc.sql("delete from review where id = any(?::bigint[])").param(done).update();
        return new Batch(queued.size() < BATCH && untold.isEmpty(), opened, untold);
    }

    private int record(String provider, @Nullable UUID report, BreakLog.Known known, Map<UUID, Verdict> verdicts) {
        var ties = new ArrayList<Map.Entry<UUID, @Nullable UUID>>();
        var differences = new ArrayList<Difference>();
        var unsettled = new ArrayList<UUID>();
        verdicts.forEach((payment, verdict) -> {
            ties.addAll(verdict.newTies.entrySet());
            differences.addAll(verdict.differences);
            if (verdict.isUnsettled()
                    && (verdict.differences.isEmpty()
                            || !verdict.differences.stream().allMatch(known::isResolved))) {
                unsettled.add(payment);
            }
        });
        if (!ties.isEmpty()) {
            retie.update(TIES.of(ties));
        }
        if (!unsettled.isEmpty()) {
            jdbc.sql(LOOK_AGAIN)
                    .param("provider", provider)
                    .param("ids", Cells.of(unsettled))
                    .update();
        }
        return breaks.record(provider, report, known, verdicts.keySet(), differences);
    }
}
