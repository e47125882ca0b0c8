package dev.payonce.routing;

/**
 * What one segment's own attempts say about its approval rate now. It is a Bayesian filter: attempts narrow the
 * distribution, and time widens it again, since a rate may drift, jump, or return to what is usual. Because a jump is
 * never ruled out, a run of failures outweighs any length of good history. The constants were tuned with bench/route.
 *
 * @param apart the chance that this segment's rate differs from the broader segment's
 * @param perSecond attempts, over about the last minute
 * @param at the time that this holds for, in seconds, like {@code heardAt}
 */
record Belief(Distribution rate, UsualRate usual, double apart, double perSecond, double at, double heardAt) {

    private static final double SECONDS_TO_JUMP = 3000;
    private static final double SECONDS_TO_RETURN = 2400;

    /** A variance: about two points in an hour. */
    private static final double DRIFT_PER_HOUR = 4;

    /** The part of all jumps that may end at any rate, and not just somewhere around the usual one. */
    private static final double FAR_JUMPS = 0.2;

    private static final Distribution ANY_RATE = Distribution.explaining(0, 0);
    private static final double APART_AT_FIRST = 0.03;
    private static final double APART_MEMORY_SECONDS = 6 * 3600;

    /** Keeps {@code apart} off 0 and 1, so that a few attempts can turn it around. */
    private static final double LEAST_DOUBT = 0.002;

    private static final double TRAFFIC_SECONDS = 60;
    private static final double LEAST_STEP_SECONDS = 5;

    static Belief blank(double now) {
        return new Belief(UsualRate.UNKNOWN.closely(), UsualRate.UNKNOWN, APART_AT_FIRST, 0, now, now);
    }

    Belief agedTo(double now) {
        double seconds = now - at;
        if (seconds < LEAST_STEP_SECONDS) {
            return this;
        }
        double changesPerSecond = 1 / SECONDS_TO_JUMP + 1 / SECONDS_TO_RETURN;
        Distribution afterJump = usual.roughly().mixedWith(ANY_RATE, FAR_JUMPS);
        Distribution afterChange = usual.closely().mixedWith(afterJump, 1 / SECONDS_TO_JUMP / changesPerSecond);
        return new Belief(
                rate.drifting(Math.min(1, seconds / 3600) * DRIFT_PER_HOUR)
                        .mixedWith(afterChange, 1 - Math.exp(-seconds * changesPerSecond)),
                usual.agedBy(seconds),
                APART_AT_FIRST + (apart - APART_AT_FIRST) * Math.exp(-seconds / APART_MEMORY_SECONDS),
                perSecond * Math.exp(-seconds / TRAFFIC_SECONDS),
                now,
                heardAt);
    }

    Belief after(Counts counts, Distribution evidence, double nowApart) {
        return new Belief(
                rate.given(evidence),
                usual.plus(counts),
                Math.max(LEAST_DOUBT, Math.min(1 - LEAST_DOUBT, nowApart)),
                perSecond + counts.attempts() / TRAFFIC_SECONDS,
                at,
                at);
    }
}
