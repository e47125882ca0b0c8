package dev.payonce.outside;

import dev.payonce.machine.Kind;
import dev.payonce.machine.Revert;
import dev.payonce.machine.Status;
import dev.payonce.money.Money;
import dev.payonce.operation.Operation;
import dev.payonce.provider.spi.OutsideOperation;
import java.util.List;

/** Rule 17: what to make of news of an operation that its payment does not have. */
enum Verdict {
    RECORD,
    /** It cannot be judged yet. */
    WAIT,
    /** It is no operation of the payment's, but says something of a charge, such as one that has failed. */
    OF_CHARGE,
    /** The payment's totals have it already. */
    NOTHING_NEW,
    /** Only a person can tell. */
    UNCLEAR;

    /**
     * @param followUps the payment's
     * @param patient whether it may still wait for other news, which may never come
     */
    static Verdict on(OutsideNews news, Operation payment, List<Operation> followUps, boolean patient) {
        OutsideOperation made = news.operation();
        // A charge that was to be captured at once has no capture of its own, and has failed after all if it lapses.
        boolean ofHold = made.kind() == Kind.CAPTURE || made.isLapse();
        if (!payment.id().isPayment() || (ofHold && !isHold(payment))) {
            return OF_CHARGE;
        }
        if (!payment.status().isFinal()) {
            return WAIT;
        }
        if (!isPaidThere(news, payment) || mayBeOurRevert(made, payment)) {
            return OF_CHARGE;
        }
        if (!fits(made, payment.state().terms().amount())) {
            return made.kind() == Kind.CANCELLATION && payment.state().terms().isVerification() ? NOTHING_NEW : UNCLEAR;
        }
        List<Operation> alike = made.mayBeOurs() ? oursWithoutId(made, followUps) : List.of();
        if (!alike.isEmpty()) {
            return alike.stream().anyMatch(ours -> !ours.status().isFinal()) ? WAIT : UNCLEAR;
        }
        if (made.kind() == Kind.CANCELLATION) {
            return payment.state().isReserved() ? OF_CHARGE : held(payment) > 0 ? RECORD : NOTHING_NEW;
        }
        return made.mayBeRelease() && isHold(payment) ? onPossibleRelease(made, payment, followUps, patient) : RECORD;
    }

    /** What a cancellation can still release. A provider may also cancel a charge that it was to capture by itself. */
    static long held(Operation payment) {
        var totals = payment.totals();
        boolean closed = totals.cancelled()
                || (payment.origin().request().capturesInParts() ? totals.lastCaptured() : totals.captured() > 0);
        return closed ? 0 : Math.max(0, payment.state().terms().amount().minor() - totals.captured());
    }

    private static boolean isHold(Operation payment) {
        return payment.state().terms().manualCapture();
    }

    /** A second charge under the payment's reference has refunds of its own, as when an operator undoes it. */
    private static boolean isPaidThere(OutsideNews news, Operation payment) {
        String named = news.operation().chargeProviderId();
        String ours = payment.state().providerId();
        return payment.status() == Status.SUCCEEDED
                && payment.state().provider().equals(news.provider())
                && (named == null || ours == null || named.equals(ours));
    }

    private static boolean mayBeOurRevert(OutsideOperation made, Operation payment) {
        for (Revert round : payment.state().reverts().rounds()) {
            boolean unaccounted = round.reached() && round.providerId() == null && round.fate() != Revert.Fate.REFUSED;
            if (made.providerId().equals(round.providerId())
                    || (unaccounted && made.mayBeOurs() && made.kind() != Kind.CAPTURE)) {
                return true;
            }
        }
        return false;
    }

    private static boolean fits(OutsideOperation made, Money paid) {
        Money amount = made.amount();
        if (amount == null) {
            return made.kind() == Kind.CANCELLATION && paid.minor() > 0;
        }
        return amount.currency().equals(paid.currency()) && amount.minor() > 0 && amount.minor() <= paid.minor();
    }

    private static List<Operation> oursWithoutId(OutsideOperation made, List<Operation> followUps) {
        return followUps.stream()
                .filter(row -> row.id().kind() == made.kind()
                        && !row.state().terms().isWithdrawalRequest()
                        && row.state().reservesItsAmount()
                        && row.state().providerId() == null
                        && (made.kind() == Kind.CANCELLATION
                                || row.state().terms().amount().equals(made.amount())))
                .toList();
    }

    /** Such a refund is of just what was not captured, and comes only where someone else has closed the hold. */
    private static Verdict onPossibleRelease(
            OutsideOperation made, Operation payment, List<Operation> followUps, boolean patient) {
        long amount = made.amount() == null ? 0 : made.amount().minor();
        long captured = payment.totals().captured();
        boolean isRest = amount == payment.state().terms().amount().minor() - captured;
        if (held(payment) > 0 && patient) {
            return isRest || amount > captured ? WAIT : RECORD;
        }
        if (amount > captured && held(payment) > 0) {
            return UNCLEAR; // no news has come of what closed the hold
        }
        if (amount > captured && isRest) {
            return NOTHING_NEW;
        }
        boolean closedOutside = followUps.stream()
                .anyMatch(row -> row.id().kind() != Kind.REFUND
                        && row.state().terms().madeAtProvider()
                        && !row.origin().followUp().leavesRest());
        return isRest && closedOutside ? UNCLEAR : RECORD;
    }
}
