package dev.payonce.simulation;

/** A promise or rule that a history broke. */
final class Violation extends RuntimeException {

    private static final long serialVersionUID = 1;

    Violation(String check, String what) {
        super(check + ": " + what);
    }
}
