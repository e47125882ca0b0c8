package dev.payonce.gap;

import java.time.OffsetDateTime;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/**
 * Makes the operations that were queued before a gap due at once. One that waits behind a pause may have been sent on
 * the lost history, and no worker would otherwise look at it until it expires.
 */
@Component
final class QueueWaker {

    private static final String ASLEEP = """
            send_at is not null and version < :floor
            and (timer_at is null or timer_at > (select noticed_at from gap where floor = :floor))""";

    /** Returns the last place in the index that it reached. */
    private static final String WAKE = """
            with woken as (
                update operation set timer_at = (select noticed_at from gap where floor = :floor)
                where id = any(array(
                    select id from operation
                    where %s and (provider, lane, send_at) >= (:provider, :lane, :sendAt)
                    order by provider, lane, send_at limit 1000 for update skip locked))
                returning provider, lane, send_at)
            select * from woken order by provider desc, lane desc, send_at desc limit 1""".formatted(ASLEEP);

    private static final String FINISH =
            "update gap set woken = true where floor <= :floor and not exists (select from operation where %s)"
                    .formatted(ASLEEP);

    private final JdbcClient jdbc;
    private final RecordedGaps gaps;
    private long doneFor = 1;

    record Place(String provider, String lane, OffsetDateTime sendAt) {}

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
        List<Place> reached = List.of(new Place("", "", OffsetDateTime.MIN));
        while (!reached.isEmpty() && !Thread.currentThread().isInterrupted()) {
            Place from = reached.get(0);
            reached = jdbc.sql(WAKE)
                    .param("floor", floor)
                    .param("provider", from.provider())
                    .param("lane", from.lane())
                    .param("sendAt", from.sendAt())
                    .query((row, n) ->
                            new Place(row.getString(1), row.getString(2), row.getObject(3, OffsetDateTime.class)))
                    .list();
        }
        jdbc.sql(FINISH).param("floor", floor).update();
    }
}
