package dev.payonce.machine;

/** Why an operation is put before an operator. A later constant outranks an earlier one. */
public enum AttentionReason {
    OVERDUE("It has stayed open for too long."),
    DATABASE_GAP("The database may have forgotten what was done with it, and the provider cannot tell us."),
    KEY_UNVERIFIED("It was sent with another API key, and today's key may be another account's."),
    UNCONFIRMED("The provider sent news against this status, and it could not be confirmed. Check its dashboard."),
    REVERT_FAILED("The revert did not get through, so the customer may have been charged."),
    NOTICE("The provider reported something that Payonce did not ask for, and cannot count."),
    MISMATCH("The provider reported another amount or currency."),
    CONTRADICTION("The provider contradicted the final status."),
    DUPLICATE("The provider carried this out a second time, under another id. Undo that one in its dashboard.");

    private final String message;

    AttentionReason(String message) {
        this.message = message;
    }

    public String message() {
        return message;
    }

    /** Whether, of an open operation, it only says that it is stuck, and so ends when the operation does. */
    boolean endsWhenFinal() {
        return compareTo(REVERT_FAILED) <= 0;
    }
}
