package dev.payonce.routing;

import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.PriorityQueue;

/** A clock that moves only when told to, and on its way runs the tasks that fall due. */
final class VirtualClock extends Clock {

    private static final long ZERO = Instant.parse("2026-01-01T00:00:00Z").toEpochMilli();

    private final PriorityQueue<Task> tasks = new PriorityQueue<>();
    private double second;

    private record Task(double due, Runnable work) implements Comparable<Task> {

        @Override
        public int compareTo(Task other) {
            return Double.compare(due, other.due);
        }
    }

    VirtualClock(double second) {
        this.second = second;
    }

    double second() {
        return second;
    }

    void after(double seconds, Runnable work) {
        tasks.add(new Task(second + seconds, work));
    }

    void every(double seconds, Runnable work) {
        after(seconds, () -> {
            work.run();
            every(seconds, work);
        });
    }

    void advance(double seconds) {
        double end = second + seconds;
        while (!tasks.isEmpty() && tasks.peek().due() <= end) {
            Task task = tasks.remove();
            second = task.due();
            task.work().run();
        }
        second = end;
    }

    @Override
    public long millis() {
        return ZERO + (long) (second * 1000);
    }

    @Override
    public Instant instant() {
        return Instant.ofEpochMilli(millis());
    }

    @Override
    public ZoneId getZone() {
        return ZoneOffset.UTC;
    }

    @Override
    public Clock withZone(ZoneId zone) {
        throw new UnsupportedOperationException();
    }
}
