package dev.payonce.provider.adyen;

import static dev.payonce.provider.adyen.Notification.DONE;

import dev.payonce.machine.CallType;
import dev.payonce.machine.Input;
import dev.payonce.machine.Input.News;
import dev.payonce.machine.Kind;
import dev.payonce.machine.ProviderStatus;
import dev.payonce.machine.ProviderStatus.State;
import dev.payonce.machine.Revert;
import dev.payonce.machine.RevertName;
import dev.payonce.provider.adyen.RevertReference.Method;
import dev.payonce.provider.spi.Fact;
import dev.payonce.provider.spi.OutsideOperation;

/** What an item says of a payment that is undone as a whole: by a revert of ours, a cancellation or an expiry. */
record UndoingFacts(Notification item) {

    /** Its amount is not compared: after a capture, Adyen does not say whether that is the hold or the rest of it. */
    Fact cancellation() {
        Fact ofCharge = undoing(Method.CANCEL);
        News own = item.success()
                ? new Input.Seen(ProviderStatus.of(State.SUCCEEDED, null, item.psp()))
                : item.refused(item.psp());
        return item.revert() != null ? ofCharge : item.about().onOwn(Kind.CANCELLATION, own, ofCharge);
    }

    Fact expiry() {
        return item.outside(item.made(Kind.CANCELLATION).withReason(OutsideOperation.EXPIRED), DONE, whole(reverted()));
    }

    /** The end of a revert, or of someone else's request of the same sort. */
    Fact undoing(Method method) {
        RevertReference revert = item.revert();
        if (item.success()) {
            News undone = whole(item.retriedIfSaid(reverted()).by(revertName()));
            return revert == null ? undoneOutside(undone) : item.about().onCharge(undone);
        }
        return item.about().onCharge((revert == null ? method : revert.method()).failure(revertName()));
    }

    /** The refund by which we reverted a charge has not reached the customer. */
    Fact reversalFailed() {
        return item.about().onCharge(new Input.RevertFailed(CallType.REVERSE, Revert.Fate.FAILED_LATER, revertName()));
    }

    /**
     * A reversal says how it undid the payment, but unsigned. So its id is first sought as the other kind, and no edit of a
     * replay counts it twice. Whether a reversal or technical cancel leaves a capture standing, only a person can find out.
     */
    private Fact undoneOutside(News undone) {
        OutsideOperation cancellation = item.made(Kind.CANCELLATION);
        if (item.code().equals("CANCELLATION")) {
            return item.outside(cancellation, DONE, undone);
        }
        String action =
                item.code().equals("TECHNICAL_CANCEL") ? "cancel" : item.data().modificationAction();
        if (action.equals("refund")) {
            return unlessKnownAs(
                    Kind.CANCELLATION, item.outside(item.made(Kind.REFUND).possiblyOurs(), DONE, undone));
        }
        return unlessKnownAs(
                Kind.REFUND,
                item.about()
                        .onLiveCapture(
                                item.notice("the end of a hold that has a capture"),
                                action.equals("cancel")
                                        ? item.outside(cancellation.possiblyOurs(), DONE, undone)
                                        : item.about().onCharge(undone)));
    }

    private Fact unlessKnownAs(Kind kind, Fact otherwise) {
        return new Fact(
                item.id(), new Fact.ByProviderId(item.psp(), kind), new Input.Remark(item.says("it again")), otherwise);
    }

    private RevertName revertName() {
        RevertReference revert = item.revert();
        return new RevertName(revert == null ? null : revert.round(), item.psp());
    }

    private ProviderStatus reverted() {
        return ProviderStatus.of(State.REVERTED, item.statedAmount(), item.paymentId());
    }

    /** A cancel is always of the whole payment, so it need not name an amount. */
    private News whole(ProviderStatus status) {
        return item.value() == 0 ? new Input.Seen(status) : item.exact(status);
    }
}
