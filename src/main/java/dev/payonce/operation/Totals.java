package dev.payonce.operation;

import dev.payonce.machine.Terms;

/**
 * What a payment's refunds, captures, cancellations and disputes add up to. The database keeps these.
 *
 * @param holdUsed a last capture or a cancellation is open, reserved or in effect
 * @param cancelling that one is a cancellation
 * @param cancelled and it is in effect
 * @param captured by captures; nothing for a payment that was captured automatically
 * @param refundReserved by refunds that are open, reserved or in effect
 * @param captureReserved by captures that are open, reserved or in effect. Kept only for a hold that is captured in parts
 * @param lastCaptured the last capture of such a hold is in effect
 * @param disputed by disputes that are open or lost
 */
public record Totals(
        boolean holdUsed,
        boolean cancelling,
        boolean cancelled,
        long captured,
        long refundReserved,
        long refunded,
        long captureReserved,
        boolean lastCaptured,
        long disputed) {

    public static final Totals NONE = new Totals(false, false, false, 0, 0, 0, 0, false, 0);

    /** Of a hold that is captured in parts: whether a capture has yet to end, one way or the other. */
    public boolean isCapturing() {
        return captureReserved > captured;
    }

    /** How far anyone has got with undoing the whole payment. */
    public Terms.Undoing undoing(PaymentRequest request) {
        if (request.capturesInParts()) {
            boolean allTaken = captured >= request.amount();
            return undoing(
                    (cancelled || lastCaptured || allTaken) && refunded >= captured,
                    (cancelling || lastCaptured || allTaken) && refundReserved >= captured);
        }
        long taken = Math.max(1, request.capturesManually() ? captured : request.amount());
        // A provider may release what a capture has left, which undoes nothing.
        return undoing(
                (cancelled && captured == 0) || refunded >= taken,
                (cancelling && captured == 0) || refundReserved >= taken);
    }

    private Terms.Undoing undoing(boolean done, boolean underWay) {
        if (done || underWay) {
            return done ? Terms.Undoing.DONE : Terms.Undoing.UNDER_WAY;
        }
        return disputed > 0 ? Terms.Undoing.DISPUTED : Terms.Undoing.NONE;
    }
}
