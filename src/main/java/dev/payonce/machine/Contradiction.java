package dev.payonce.machine;

/** How the provider's books came to differ from a final status. */
public enum Contradiction {
    FAILED_AFTER_SUCCESS("The provider now reports that this did not take effect."),
    SUCCEEDED_AFTER_FAILURE("The provider now reports that this took effect."),
    CORRECTED("The provider contradicted this status, and its books now agree with it again.");

    private final String message;

    Contradiction(String message) {
        this.message = message;
    }

    public String message() {
        return message;
    }
}
