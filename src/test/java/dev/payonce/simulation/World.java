package dev.payonce.simulation;

import java.time.Duration;
import java.time.Instant;
import java.util.EnumSet;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Supplier;

/** One history's clock, dice and diary. Times are milliseconds from its start. */
final class World {

    static final long SECOND = 1000;
    static final long MINUTE = 60 * SECOND;
    static final long HOUR = 60 * MINUTE;
    static final long DAY = 24 * HOUR;

    private static final int[] FAULT_PERCENTS = {5, 25, 50, 80};
    private static final long[] TROUBLE_LENGTHS = {5 * SECOND, MINUTE, 10 * MINUTE, 2 * HOUR};

    private final SplittableRandom dice;
    private final StringBuilder diary;
    private final PriorityQueue<Event> events = new PriorityQueue<>();
    private final int faultPercent;
    private final long troubleEnds;
    private long sequence;

    /** Requests may land after their window, and operators may guess. */
    final boolean unruly;

    Runnable afterEvent = () -> {};

    final Set<Sight> sights = EnumSet.noneOf(Sight.class);
    long now;

    private record Event(long at, long sequence, Runnable action) implements Comparable<Event> {
        @Override
        public int compareTo(Event other) {
            return at != other.at ? Long.compare(at, other.at) : Long.compare(sequence, other.sequence);
        }
    }

    /** With a null diary, nothing is written down. */
    World(long seed, StringBuilder diary) {
        this.dice = new SplittableRandom(seed);
        this.diary = diary;
        this.faultPercent = FAULT_PERCENTS[below(FAULT_PERCENTS.length)];
        this.troubleEnds = TROUBLE_LENGTHS[below(TROUBLE_LENGTHS.length)];
        this.unruly = chance(20);
        note(() -> "faults hit %d%% of calls until %s%s"
                .formatted(faultPercent, clock(troubleEnds), unruly ? "; assumptions may break" : ""));
    }

    void runUntil(long horizon) {
        while (!events.isEmpty() && events.peek().at() <= horizon) {
            Event next = events.poll();
            now = next.at();
            next.action().run();
            afterEvent.run();
        }
    }

    boolean hasPlans() {
        return !events.isEmpty();
    }

    void at(long time, Runnable action) {
        events.add(new Event(Math.max(time, now), sequence++, action));
    }

    /** Runs the action after a {@link #span} of at most this long. */
    void within(long limit, Runnable action) {
        at(now + span(limit), action);
    }

    Instant instant() {
        return Instant.ofEpochMilli(now);
    }

    int below(int bound) {
        return dice.nextInt(bound);
    }

    boolean chance(int percent) {
        return below(100) < percent;
    }

    long between(long least, long most) {
        return least >= most ? least : dice.nextLong(least, most + 1);
    }

    /** Short and long spans are about equally likely, so that races at every scale come up. */
    long span(long limit) {
        return between(0, limit >> below(14));
    }

    /** Whether something goes wrong, for one in {@code rarity} of the usual share. Trouble ends in every history. */
    boolean fault(int rarity) {
        return now < troubleEnds && below(100 * rarity) < faultPercent;
    }

    /** The production shape of a delay: doubling, jittered, and spread below the cap. */
    Duration backoff(long first, long cap, int calls) {
        if (calls < 1) {
            throw new Violation("Calls", "a delay was asked for before any call");
        }
        long nominal = Math.min(first << Math.min(calls - 1, 24), cap * 2 / 3);
        return Duration.ofMillis(between(nominal / 2, nominal * 3 / 2));
    }

    void saw(Sight sight) {
        sights.add(sight);
    }

    void note(Supplier<String> line) {
        if (diary != null) {
            diary.append(clock(now)).append("  ").append(line.get()).append('\n');
        }
    }

    /** The first whole millisecond at which this time has come. */
    @SuppressWarnings("JavaInstantGetSecondsGetNano") // only the part of a millisecond is wanted
    static long notBefore(Instant time) {
        return time.toEpochMilli() + (time.getNano() % 1_000_000 == 0 ? 0 : 1);
    }

    static String clock(long time) {
        return "%3d:%02d:%02d.%03d".formatted(time / HOUR, time / MINUTE % 60, time / SECOND % 60, time % SECOND);
    }
}
