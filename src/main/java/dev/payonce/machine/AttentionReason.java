package dev.payonce.machine;

/** Why an operation is put before an operator. A later constant outranks an earlier one. */
public enum AttentionReason {
    OVERDUE("It has stayed open for too long."),
    REVERT_FAILED("The revert did not get through, so the customer may have been charged."),
    NOTICE("The provider reported something that Payonce did not ask for, such as a dispute."),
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

    /** Whether it only says that the operation is stuck, and so ends when the operation does. */
    boolean endsWithSettlement() {
        return this == OVERDUE || this == REVERT_FAILED;
    }
}
