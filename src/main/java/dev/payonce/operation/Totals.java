package dev.payonce.operation;

/**
 * What a payment's refunds, captures and cancellations add up to. The database keeps these.
 *
 * @param closed a capture or cancellation is open or stands
 * @param cancelling that one is a cancellation
 * @param captured by captures; nothing for a payment that was captured automatically
 * @param refundReserved by refunds that are open or stand
 */
public record Totals(boolean closed, boolean cancelling, long captured, long refundReserved, long refunded) {

    public static final Totals NONE = new Totals(false, false, 0, 0, 0);

    /** Whether the client has undone the whole payment, or is undoing it. */
    public boolean release(PaymentRequest request) {
        return cancelling
                || (refundReserved > 0 && refundReserved >= (request.capturesManually() ? captured : request.amount()));
    }
}
