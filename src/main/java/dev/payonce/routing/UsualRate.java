package dev.payonce.routing;

/** A segment's approvals and failures over the last hours, or over its last thousand attempts if those took longer. */
record UsualRate(double approved, double failed) {

    /** With no attempts, expect about three in four to be approved, and hold that lightly. */
    static final UsualRate UNKNOWN = new UsualRate(4, 1);

    private static final double MEMORY_SECONDS = 3600;
    private static final double ENOUGH_ATTEMPTS = 1000;
    private static final double FEW_ATTEMPTS = 4;

    UsualRate plus(Counts counts) {
        return new UsualRate(approved + counts.approved(), failed + counts.failed());
    }

    UsualRate agedBy(double seconds) {
        double kept = Math.max(Math.exp(-seconds / MEMORY_SECONDS), partThatMakes(ENOUGH_ATTEMPTS));
        return new UsualRate(approved * kept, failed * kept);
    }

    /** This rate, within about a point. */
    Distribution closely() {
        return asSureAs(ENOUGH_ATTEMPTS);
    }

    /** This rate, within about twenty points. */
    Distribution roughly() {
        return asSureAs(FEW_ATTEMPTS);
    }

    private Distribution asSureAs(double attempts) {
        double part = partThatMakes(attempts);
        return Distribution.explaining(approved * part, failed * part);
    }

    private double partThatMakes(double attempts) {
        return Math.min(1, attempts / (approved + failed));
    }
}
