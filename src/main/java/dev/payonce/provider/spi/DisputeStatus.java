package dev.payonce.provider.spi;

/** Where a dispute stands. Any status can follow any other. */
public enum DisputeStatus {
    /** The issuer asks for information, and has taken no money. */
    INQUIRY,
    /** A chargeback that is not decided yet. */
    OPEN,
    /** The merchant keeps the money. That includes an inquiry that was closed. */
    WON,
    LOST;

    /** Whether the customer has the money or may get it, so that a refund could pay them twice. */
    public boolean takesMoney() {
        return this == OPEN || this == LOST;
    }

    public boolean isDecided() {
        return this == WON || this == LOST;
    }
}
