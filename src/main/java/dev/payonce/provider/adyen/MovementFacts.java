package dev.payonce.provider.adyen;

import static dev.payonce.provider.adyen.Notification.DONE;

import dev.payonce.machine.Input;
import dev.payonce.machine.Input.News;
import dev.payonce.machine.Kind;
import dev.payonce.machine.ProviderStatus;
import dev.payonce.machine.ProviderStatus.State;
import dev.payonce.provider.adyen.RevertReference.Method;
import dev.payonce.provider.spi.Fact;
import dev.payonce.provider.spi.OutsideOperation;
import org.jspecify.annotations.Nullable;

/** What an item says of a capture or a refund, ours or not. */
record MovementFacts(Notification item) {

    /** If it is no capture of ours, it is the automatic one or was made in the dashboard. */
    Fact capture() {
        if (!item.success()) {
            return item.about()
                    .onOwn(
                            Kind.CAPTURE,
                            item.refused(item.psp()),
                            item.outside(
                                    item.made(Kind.CAPTURE),
                                    item.refusal(item.psp()),
                                    item.notice("a rejected capture")));
        }
        News taken = item.exact(item.retriedIfSaid(ProviderStatus.of(State.SUCCEEDED, item.amount(), item.paymentId()))
                .asCaptured());
        OutsideOperation capture = item.made(Kind.CAPTURE);
        Fact outside = item.outside(item.isRetry() ? capture.possiblyOurs() : capture, item.retriedIfSaid(DONE), taken);
        // A recapture may have an id of its own and the payment's reference.
        return item.about()
                .onOwn(
                        Kind.CAPTURE,
                        done(item.psp()),
                        item.isRetry() ? onUnnamedCapture(done(item.psp()), outside) : outside);
    }

    /** Adyen usually captures it again by itself. A payment that is not a hold has only the automatic one. */
    Fact captureFailed() {
        News failed = failed(State.RETRYING, item.psp());
        News ofCharge = failed(State.RETRYING, item.paymentId());
        Fact outside = item.outside(
                item.made(Kind.CAPTURE).possiblyOurs(), item.failure(State.RETRYING, item.psp()), ofCharge);
        return item.about().onOwn(Kind.CAPTURE, failed, onUnnamedCapture(failed, outside));
    }

    Fact refund() {
        if (item.revert() != null) {
            return new UndoingFacts(item).undoing(Method.REVERSAL);
        }
        return item.success()
                ? item.about()
                        .onOwn(
                                Kind.REFUND,
                                done(item.psp()),
                                item.outside(
                                        item.made(Kind.REFUND),
                                        item.retriedIfSaid(DONE),
                                        item.notice("a refund made outside Payonce")))
                : item.about().onOwn(Kind.REFUND, item.refused(item.psp()), null);
    }

    /** Adyen may try a failed refund again, but not one whose money has come back. */
    Fact refundFailed() {
        if (item.revert() != null) {
            return new UndoingFacts(item).reversalFailed();
        }
        ProviderStatus failed =
                item.failure(item.code().equals("REFUND_FAILED") ? State.RETRYING : State.DECLINED, item.psp());
        Fact outside = item.outside(
                item.made(Kind.REFUND).possiblyOurs(), failed, item.notice("a refund that did not reach the customer"));
        return item.about().onOwn(Kind.REFUND, new Input.Seen(failed), outside);
    }

    private News done(String id) {
        return item.exact(item.retriedIfSaid(ProviderStatus.of(State.SUCCEEDED, item.amount(), id)));
    }

    /** An event whose name is the failure, and whose {@code success} is therefore true. */
    private News failed(State state, @Nullable String id) {
        return new Input.Seen(item.failure(state, id));
    }

    /** For an event that names none of our captures. If its amount does not tell which it is, a person must find out. */
    private Fact onUnnamedCapture(News news, Fact otherwise) {
        var anyCapture = new Fact.LatestOn(item.about().chargeById(), Kind.CAPTURE, false);
        var unclear = new Fact(
                item.id(),
                anyCapture,
                item.notice("news of one of this payment's captures, but not of which"),
                otherwise);
        return item.amount() == null
                ? unclear
                : new Fact(
                        item.id(),
                        new Fact.OnlyOn(item.about().chargeById(), Kind.CAPTURE, item.amount()),
                        news,
                        unclear);
    }
}
