package dev.payonce.provider.guard;

import dev.payonce.machine.CallType;
import dev.payonce.machine.Gate.Admission;
import dev.payonce.machine.Lane;
import dev.payonce.provider.guard.WatchedCall.Ending;
import io.github.resilience4j.circuitbreaker.CircuitBreaker;
import java.time.Duration;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.function.LongSupplier;

/** Payments and probes to one watched provider, on a virtual clock in milliseconds. Only the watch moves its breaker. */
final class VirtualShop {

    static final long HANGS = 10_000;
    static final long FAILS = -1;

    final CircuitBreaker breaker = CircuitBreaker.ofDefaults("acme");
    final HealthWatch watch;
    LongSupplier charge = () -> 200;
    LongSupplier probe = () -> 50;
    boolean prepares;
    boolean hasFallback = true;
    int sent;
    int hurt;
    int diverted;
    int probes;

    private final PriorityQueue<Event> events = new PriorityQueue<>(Comparator.comparingLong(Event::at));
    private long now;
    private int payments;

    private record Event(long at, Runnable action) {}

    VirtualShop(boolean hasProbe) {
        watch = new HealthWatch("acme", Duration.ofMillis(HANGS), true, hasProbe, breaker, () -> now * 1_000_000);
    }

    /** A shop whose provider has been well for a minute. */
    static VirtualShop established(double perSecond) {
        return new VirtualShop(true).run(60, perSecond);
    }

    /** Runs for so many seconds, and counts afresh. */
    VirtualShop run(int seconds, double perSecond) {
        sent = hurt = diverted = probes = 0;
        long start = now;
        for (int made = 0; now < start + seconds * 1000L; now += 10) {
            while (!events.isEmpty() && events.peek().at() <= now) {
                events.remove().action().run();
            }
            for (; made < (now + 10 - start) * perSecond / 1000; made++) {
                pay("po_" + payments++, prepares);
            }
            if (now % 50 == 0) {
                review();
            }
        }
        return this;
    }

    boolean isAvoided() {
        return watch.status().avoided();
    }

    void call(Lane lane, CallType type, String reference, long latency, Runnable next) {
        WatchedCall call = watch.started(lane, type, reference);
        events.add(new Event(now + latency, () -> {
            watch.ended(call, latency == FAILS ? Ending.FAILED : latency >= HANGS ? Ending.TIMED_OUT : Ending.ANSWERED);
            next.run();
        }));
    }

    private void pay(String reference, boolean prepare) {
        if (hasFallback && watch.admitByChoice() != Admission.ADMITTED) {
            diverted++;
        } else if (breaker.getState() == CircuitBreaker.State.OPEN) {
            watch.giveBackTrial();
            watch.heldBack();
        } else if (prepare) {
            call(Lane.FIRST, CallType.PREPARE, reference, 100, () -> pay(reference, false));
        } else {
            long latency = Math.min(HANGS, charge.getAsLong());
            sent++;
            hurt += latency == FAILS || latency == HANGS ? 1 : 0;
            call(Lane.FIRST, CallType.SUBMIT, reference, latency, () -> {});
        }
    }

    private void review() {
        watch.review();
        if (watch.isProbeDue()) {
            probes++;
            long startedAt = watch.probeStarted();
            long latency = probe.getAsLong();
            events.add(
                    new Event(now + latency, () -> watch.probeEnded(startedAt, latency != FAILS && latency < HANGS)));
        }
    }
}
