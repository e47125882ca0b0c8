package dev.payonce.routing;

import dev.payonce.routing.RoutingCounts.Row;
import dev.payonce.routing.RoutingCounts.Slot;
import java.time.Clock;
import java.time.Instant;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/**
 * Adds this instance's counts to the fleet's, and learns from what the others have added. A new instance starts by
 * learning from all that is kept.
 */
@Component
final class CountSharing {

    private static final int PERIOD_SECONDS = 10;

    private final ApprovalRates rates;
    private final RoutingCounts table;
    private final Clock clock;

    /** The part of each recent row that this instance has learnt from, its own counts included. */
    private final Map<Slot, Counts> known = new HashMap<>();

    private Instant readFrom = Instant.EPOCH;

    CountSharing(ApprovalRates rates, RoutingCounts table, Clock clock) {
        this.rates = rates;
        this.table = table;
        this.clock = clock;
        read();
    }

    @Scheduled(fixedDelay = 1000)
    synchronized void share() {
        write();
        read();
    }

    /** A failed write is not repeated. The others miss a second of this instance's attempts, which costs them little. */
    private void write() {
        Instant period = periodOf(clock.instant());
        List<Row> rows = rates.takeUnshared().entrySet().stream()
                .map(entry -> new Row(new Slot(period, entry.getKey()), entry.getValue()))
                .toList();
        table.add(rows);
        rows.forEach(row -> known.merge(row.slot(), row.counts(), Counts::plus));
    }

    private void read() {
        Instant now = clock.instant();
        List<Row> rows = table.since(readFrom);
        for (Row row : rows) {
            Instant time = Collections.min(List.of(now, row.slot().period().plusSeconds(PERIOD_SECONDS)));
            rates.absorb(row.slot().segment(), row.counts().beyond(known.getOrDefault(row.slot(), Counts.NONE)), time);
        }
        // Another instance's write to the last period may still be on its way.
        readFrom = periodOf(now).minusSeconds(PERIOD_SECONDS);
        known.clear();
        rows.stream()
                .filter(row -> !row.slot().period().isBefore(readFrom))
                .forEach(row -> known.put(row.slot(), row.counts()));
    }

    private static Instant periodOf(Instant time) {
        return Instant.ofEpochSecond(time.getEpochSecond() / PERIOD_SECONDS * PERIOD_SECONDS);
    }
}
