package dev.payonce.machine;

/** What clients are told. The last two are final and never change. */
public enum Status {
    PENDING,
    UNKNOWN,
    SUCCEEDED,
    FAILED;

    public boolean isFinal() {
        return this == SUCCEEDED || this == FAILED;
    }
}
