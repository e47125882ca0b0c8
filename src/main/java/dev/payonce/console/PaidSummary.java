package dev.payonce.console;

import dev.payonce.machine.Kind;
import dev.payonce.machine.Status;
import dev.payonce.operation.Operation;
import dev.payonce.operation.Totals;
import java.util.List;
import java.util.stream.Stream;

/**
 * Where the money of a payment that stands is now. The totals decide, since they also count what a restore has lost. The
 * follow-ups only tell what is under way from what is in doubt, so without them all that is open counts as in doubt.
 */
record PaidSummary(Operation payment, List<Operation> followUps) {

    StatusSummary summary() {
        if (payment.state().terms().isVerification()) {
            return new StatusSummary(Tone.GOOD, "The payment method was verified, and nothing was charged.", "");
        }
        String open = (openCapture() + openCancellation() + openRefunds()).strip();
        StatusSummary settled = payment.captured() == 0 ? uncaptured(!open.isEmpty()) : captured();
        StatusSummary all = open.isEmpty()
                ? settled
                : new StatusSummary(Tone.DOUBT, settled.headline() + " " + open, settled.detail());
        long disputed = payment.totals().disputed();
        return disputed == 0
                ? all
                : new StatusSummary(Tone.BAD, all.headline() + " Disputes take " + money(disputed) + ".", all.detail());
    }

    /** What captures that have not ended may still take. */
    public long capturing() {
        Totals totals = payment.totals();
        return Math.max(totals.captureReserved() - totals.captured(), sum(open(Kind.CAPTURE)));
    }

    public long refunding() {
        Totals totals = payment.totals();
        return Math.max(totals.refundReserved() - totals.refunded(), sum(open(Kind.REFUND)));
    }

    private StatusSummary uncaptured(boolean changing) {
        Totals totals = payment.totals();
        String amount = money(payment.state().terms().amount().minor());
        if (totals.refunded() > 0) {
            return new StatusSummary(
                    Tone.DOUBT,
                    "The customer got " + money(totals.refunded()) + " back, though no capture is known.",
                    amount + " was authorized. Check the provider's records.");
        }
        if (changing) {
            return new StatusSummary(Tone.DOUBT, amount + " was authorized.", "");
        }
        return totals.cancelled()
                ? new StatusSummary(
                        Tone.PLAIN, "It was cancelled, and the customer paid nothing.", "Nothing is held any more.")
                : new StatusSummary(Tone.GOOD, amount + " is held, and nothing has been captured.", "");
    }

    private StatusSummary captured() {
        long paid = payment.captured();
        long refunded = payment.totals().refunded();
        String headline =
                "The customer paid " + money(paid) + (refunded == 0 ? "." : ", and got " + money(refunded) + " back.");
        if (refunded > paid) {
            return new StatusSummary(
                    Tone.DOUBT, headline, "That is more than is known to be captured. Check the provider's records.");
        }
        String held = payment.capturable() == 0 ? "" : money(payment.capturable()) + " is still held.";
        return new StatusSummary(refunded == paid ? Tone.PLAIN : Tone.GOOD, headline, held);
    }

    private String openCapture() {
        Totals totals = payment.totals();
        if (capturing() > 0) {
            return sentence(Kind.CAPTURE, capturing(), totals.captured(), "captured");
        }
        boolean unlisted = totals.holdUsed() && !totals.cancelling() && totals.captured() == 0;
        return unlisted ? " It may have been captured." : "";
    }

    private String openCancellation() {
        Totals totals = payment.totals();
        if ((!totals.cancelling() || totals.cancelled())
                && open(Kind.CANCELLATION).findAny().isEmpty()) {
            return "";
        }
        return open(Kind.CANCELLATION).anyMatch(PaidSummary::isUnderWay)
                ? " The hold is being released."
                : " The hold may have been released.";
    }

    private String openRefunds() {
        return refunding() <= 0
                ? ""
                : sentence(Kind.REFUND, refunding(), payment.totals().refunded(), "refunded");
    }

    private String sentence(Kind kind, long amount, long before, String done) {
        long underWay = sum(open(kind).filter(PaidSummary::isUnderWay));
        long retried = sum(open(kind).filter(row -> row.state().isReserved()));
        String verb = underWay == amount ? " is being " : retried == amount ? " may yet be " : " may have been ";
        return (before == 0 ? " " : " Another ") + money(amount) + verb + done + ".";
    }

    private Stream<Operation> open(Kind kind) {
        return followUps.stream()
                .filter(row -> row.id().kind() == kind && !row.state().terms().isWithdrawalRequest())
                .filter(row -> row.state().reservesItsAmount() && !row.state().inEffect());
    }

    private static boolean isUnderWay(Operation row) {
        return row.status() == Status.PENDING && !row.state().isRechecking();
    }

    private static long sum(Stream<Operation> rows) {
        return rows.mapToLong(row -> row.state().terms().amount().minor()).sum();
    }

    private String money(long minor) {
        return Formats.money(minor, payment.origin().request().currency());
    }
}
