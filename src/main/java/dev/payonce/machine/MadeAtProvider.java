package dev.payonce.machine;

import dev.payonce.machine.ProviderStatus.State;

/**
 * Rule 17: a refund, capture or cancellation that Payonce did not ask for. The provider knows it by no reference of ours,
 * so it is never sent or looked up, and its news is judged as in {@link WebhooksOnly}.
 */
final class MadeAtProvider {

    private MadeAtProvider() {}

    /** It begins as one that the provider has accepted. */
    static void open(Transition op, String providerId) {
        op.note(ProviderStatus.of(State.PENDING, null, providerId));
    }

    /** A charge that was undone at the provider may have shown as reverted first. That was then no contradiction. */
    static void explainRevert(Transition op) {
        if (op.result.status() == Status.SUCCEEDED
                && !op.result.inEffect()
                && op.attempt.seenEnded() == State.REVERTED
                && op.terms.undoing().hasBegun()
                && op.evidence().mayBlameClient(op)) {
            op.result = op.result.flipped();
            op.attempt = op.attempt.revived();
            op.watch = op.watch.excused(op.now);
            op.clear(AttentionReason.CONTRADICTION);
        }
    }
}
