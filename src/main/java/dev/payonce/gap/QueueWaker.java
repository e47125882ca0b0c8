package dev.payonce.gap;

import java.time.OffsetDateTime;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/**
 * Makes the operations that were open before a gap due at once. No worker would otherwise look at one that waits behind a
 * pause, or for a webhook that came in the lost time.
 */
@Component
final class QueueWaker {

    /** An open operation has a timer, unless it asks for attention already. */
    private static final String ASLEEP = """
            timer_at > (select noticed_at from gap where floor = :floor)
            and status in ('PENDING', 'UNKNOWN') and version < :floor""";

    /** Returns the last place in the index that it reached. */
    private static final String WAKE = """
            with asleep as (
                select id, provider, timer_at from operation
                where %s and (provider, timer_at) >= (:provider, :timerAt)
                order by provider, timer_at limit 1000 for update skip locked),
            woken as (
                update operation set timer_at = (select noticed_at from gap where floor = :floor)
                where id = any(array(select id from asleep)))
            select provider, timer_at from asleep order by provider desc, timer_at desc limit 1""".formatted(ASLEEP);

    private static final String FINISH =
            "update gap set woken = true where floor <= :floor and not exists (select from operation where %s)"
                    .formatted(ASLEEP);

    private final JdbcClient jdbc;
    private final RecordedGaps gaps;
    private long doneFor = 1;

    record Place(String provider, OffsetDateTime timerAt) {}

    QueueWaker(JdbcClient jdbc, RecordedGaps gaps) {
        this.jdbc = jdbc;
        this.gaps = gaps;
    }

    /** Every instance tries until one has finished, so rows that were locked are met on a later round. */
    @Scheduled(fixedDelay = 500)
    void wake() {
        long floor = gaps.versionFloor();
        if (floor == doneFor) {
            return;
        }
        if (jdbc.sql("select not exists (select from gap where floor = ? and not woken)")
                .param(floor)
                .query(Boolean.class)
                .single()) {
            doneFor = floor;
            return;
        }
        List<Place> reached = List.of(new Place("", OffsetDateTime.MIN));
        while (!reached.isEmpty() && !Thread.currentThread().isInterrupted()) {
            Place from = reached.get(0);
            reached = jdbc.sql(WAKE)
                    .param("floor", floor)
                    .param("provider", from.provider())
                    .param("timerAt", from.timerAt())
                    .query((row, n) -> new Place(row.getString(1), row.getObject(2, OffsetDateTime.class)))
                    .list();
        }
        jdbc.sql(FINISH).param("floor", floor).update();
    }
}
