package dev.payonce.api;

import static java.util.Objects.requireNonNullElse;

import dev.payonce.gap.UnknownReference;
import dev.payonce.machine.Kind;
import dev.payonce.machine.ProviderStatus;
import dev.payonce.machine.Status;
import dev.payonce.operation.Operation;
import dev.payonce.operation.PaymentRequest;
import dev.payonce.operation.Totals;
import dev.payonce.web.Problem;
import org.jspecify.annotations.Nullable;

/** What is left of a payment for a new follow-up. These checks explain a refusal; the database's are what prevent races. */
record FollowUpLimits(Operation payment, Kind kind, boolean leavesRest) {

    /** Returns the amount, which is all that is left if none was asked for; or throws a 409. */
    long allow(@Nullable Long asked) {
        if (payment.status() != Status.SUCCEEDED) {
            throw Problem.notAllowed("The payment is " + payment.status() + ", not SUCCEEDED.");
        }
        if (!payment.isPaid()) {
            throw Problem.notAllowed("The provider has since reported that this payment does not stand.");
        }
        if (payment.state().terms().isVerification()) {
            throw Problem.notAllowed("The payment only verified a payment method, and moved no money.");
        }
        long left = kind == Kind.REFUND ? refundable() : held();
        if (left == 0 || (asked != null && asked > left)) {
            throw Problem.notAllowed(
                    kind == Kind.REFUND
                            ? left + " is left to refund; refunds that are still open count as taken." + disputes()
                            : "At most " + left + " can be captured.");
        }
        return requireNonNullElse(asked, left);
    }

    /** For a request that the provider has had before, and that a restore or failover made us forget. */
    long allowRepeatOf(UnknownReference lost, @Nullable Long asked) {
        Long known = kind == Kind.CANCELLATION ? null : lost.amount();
        if ((lost.kind() != null && lost.kind() != kind)
                || (lost.payment() != null
                        && !lost.payment().equals(payment.id().value()))
                || (known != null && asked != null && !known.equals(asked))) {
            throw Problem.keyReused("the provider has reported");
        }
        Operation without = lost.reserves() ? payment.with(totalsWithout(lost)) : payment;
        return new FollowUpLimits(without, kind, leavesRest).allow(known == null || known <= 0 ? asked : known);
    }

    /** Its own share of the payment's totals must not keep it out. This undoes the SQL function {@code tally_lost}. Nor must a dispute that has come since. */
    private Totals totalsWithout(UnknownReference lost) {
        Totals all = payment.totals();
        long share = requireNonNullElse(lost.amount(), 0L);
        boolean inParts = payment.origin().request().capturesInParts();
        boolean asRefund = lost.kind() == Kind.REFUND || (inParts && lost.kind() == null);
        boolean asPart = inParts && (lost.kind() == Kind.CAPTURE || lost.kind() == null);
        boolean stood = lost.kind() == Kind.CAPTURE && lost.status() == ProviderStatus.State.SUCCEEDED;
        return new Totals(
                all.holdUsed() && (asRefund || asPart),
                all.cancelling(),
                all.cancelled(),
                all.captured() - (stood ? share : 0),
                all.refundReserved() - (asRefund ? share : 0),
                all.refunded(),
                all.captureReserved() - (asPart ? share : 0),
                all.lastCaptured(),
                0);
    }

    private String disputes() {
        long disputed = payment.totals().disputed();
        return disputed == 0 ? "" : " So does the " + disputed + " that is disputed.";
    }

    private long refundable() {
        if (payment.captured() == 0 && payment.totals().cancelled()) {
            throw Problem.notAllowed("The payment was cancelled, and nothing was captured.");
        }
        if (payment.captured() == 0) {
            throw Problem.notAllowed("Nothing has been captured. An authorization is released by a cancellation.");
        }
        return payment.refundable();
    }

    private long held() {
        PaymentRequest request = payment.origin().request();
        if (!request.capturesManually()) {
            throw Problem.notAllowed("The payment was captured automatically. It can only be refunded.");
        }
        if (payment.capturable() == 0) {
            throw Problem.notAllowed(
                    request.capturesInParts()
                            ? "Nothing is held any more; captures and cancellations that are still open count as done."
                            : "The authorization already has a capture or cancellation that is open or has succeeded.");
        }
        if (leavesRest && !payment.mayCaptureInParts()) {
            throw Problem.notAllowed(
                    request.capturesInParts()
                            ? "The provider says that this card can be captured only once, so the capture must be final."
                            : "Only a payment with capture: multiple can have a capture that is not final.");
        }
        if (!leavesRest && payment.totals().isCapturing()) {
            throw Problem.notAllowed("An earlier capture is still open. Close the hold once that one has ended.");
        }
        return payment.capturable();
    }
}
