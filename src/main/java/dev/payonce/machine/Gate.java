package dev.payonce.machine;

/** The guards in front of providers, as the machine sees them. */
public interface Gate {

    /** Asks to make one call. The machine asks no further once it is admitted. */
    Admission admit(String provider, Lane lane);

    /** The same, for a payment that has a choice of providers. Only this may answer that one is to be avoided. */
    Admission admitIfHealthy(String provider, Lane lane);

    /** The guards' answer. */
    enum Admission {
        ADMITTED,
        /** Worth waiting for. */
        BUSY,
        /** Worth falling back from. */
        DOWN,
        /** Slow or unproven: worth falling back from, but better than nothing. */
        AVOID,
        /** The same, but it answers no probe either, so any other that is avoided is the better bet. */
        AVOID_MOST
    }
}
