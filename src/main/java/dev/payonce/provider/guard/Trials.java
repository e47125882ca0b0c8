package dev.payonce.provider.guard;

import java.time.Duration;

/**
 * When a payment that has a fallback may be risked on an avoided provider, to see whether it is well again. Any bad charge
 * puts that off, so none is risked while payments with nowhere else to go keep showing the answer.
 */
final class Trials {

    private static final long FIRST_WAIT = Duration.ofSeconds(30).toNanos();
    private static final long LONGEST_WAIT = Duration.ofMinutes(10).toNanos();
    private static final int GROWTH = 4;
    /** Trouble that is back this soon carries on with the wait that it had reached. */
    private static final long RELAPSE = Duration.ofMinutes(2).toNanos();

    private static final int GOOD_TO_PASS = 3;

    private final long verdictWithin;
    private long wait = FIRST_WAIT;
    private long dueAt;
    private long lastBadAt;
    private long passedAt;
    private long countFrom;
    private boolean out;
    private boolean mayHurry;
    private int goodInARow;

    Trials(Duration timeout) {
        this.verdictWithin = 2 * timeout.toNanos();
    }

    void begin(long now) {
        if (now - passedAt > RELAPSE) {
            wait = FIRST_WAIT;
        }
        mayHurry = true;
        countFrom = 0;
        out = false;
        putOff(now);
    }

    /** @param vouchedFor false while probes speak against it; since they may be wrong, that only makes for the longest wait */
    boolean tryStart(long now, boolean vouchedFor) {
        if (now < dueAt || !(vouchedFor || goodInARow > 0 || now - lastBadAt >= LONGEST_WAIT)) {
            return false;
        }
        out = true;
        dueAt = now + verdictWithin;
        return true;
    }

    /** The trial sent no charge, so the next may start. */
    void giveBack(long now) {
        if (out) {
            out = false;
            dueAt = now;
        }
    }

    /** Probes are answered again. That is believed once: they may come and go while charges stay bad. */
    void hurry(long now) {
        if (mayHurry) {
            mayHurry = false;
            countFrom = now;
            dueAt = now;
        }
    }

    void good(long now) {
        goodInARow++;
        out = false;
        dueAt = now;
    }

    void bad(WatchedCall call, long now) {
        if (call.startedAt < countFrom) {
            return;
        }
        if (out) {
            out = false;
            wait = Math.min(LONGEST_WAIT, wait * GROWTH);
        }
        putOff(now);
    }

    boolean tryPass(long now) {
        if (goodInARow < GOOD_TO_PASS) {
            return false;
        }
        passedAt = now;
        return true;
    }

    private void putOff(long now) {
        goodInARow = 0;
        lastBadAt = now;
        dueAt = now + wait;
    }
}
