package dev.payonce.operation;

import dev.payonce.machine.Terms;

/**
 * What a payment's refunds, captures and cancellations add up to. The database keeps these.
 *
 * @param holdUsed a capture or cancellation is open, reserved or in effect
 * @param cancelling that one is a cancellation
 * @param cancelled and it is in effect
 * @param captured by captures; nothing for a payment that was captured automatically
 * @param refundReserved by refunds that are open, reserved or in effect
 */
public record Totals(
        boolean holdUsed, boolean cancelling, boolean cancelled, long captured, long refundReserved, long refunded) {

    public static final Totals NONE = new Totals(false, false, false, 0, 0, 0);

    /** How far the client has got with undoing the whole payment. */
    public Terms.Undoing undoing(PaymentRequest request) {
        long taken = Math.max(1, request.capturesManually() ? captured : request.amount());
        if (cancelled || refunded >= taken) {
            return Terms.Undoing.DONE;
        }
        return cancelling || refundReserved >= taken ? Terms.Undoing.UNDER_WAY : Terms.Undoing.NONE;
    }
}
