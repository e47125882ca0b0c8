package dev.payonce.machine;

/** The guards in front of providers, as the machine sees them. */
public interface Gate {

    /** Asks to make one call. The machine asks no further once it is admitted. */
    Admission admit(String provider, Lane lane);

    /** The guards' answer. */
    enum Admission {
        ADMITTED,
        /** Worth waiting for. */
        BUSY,
        /** Worth falling back from. */
        DOWN
    }
}
