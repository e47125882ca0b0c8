package dev.payonce.routing;

/**
 * What happened at one provider in one segment.
 *
 * @param routed payments for which it was the router's first choice
 */
record Counts(long approved, long failed, long routed) {

    static final Counts NONE = new Counts(0, 0, 0);
    static final Counts APPROVED = new Counts(1, 0, 0);
    static final Counts FAILED = new Counts(0, 1, 0);
    static final Counts ROUTED = new Counts(0, 0, 1);

    long attempts() {
        return approved + failed;
    }

    Counts plus(Counts more) {
        return new Counts(approved + more.approved, failed + more.failed, routed + more.routed);
    }

    /** Never negative, although a restore can make a total shrink. */
    Counts beyond(Counts known) {
        return new Counts(
                Math.max(0, approved - known.approved),
                Math.max(0, failed - known.failed),
                Math.max(0, routed - known.routed));
    }
}
