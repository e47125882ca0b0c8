package dev.payonce.approval;

/** How a payment's try at one provider has ended. The database function {@code try_outcome} decides it. */
enum TryOutcome {
    APPROVED,
    DECLINED,
    /** The provider could not take it, or gave no answer. */
    OUTAGE,
    /** It failed for a reason that says nothing of the provider, such as a withdrawal. */
    OTHER
}
