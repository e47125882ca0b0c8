package dev.payonce.machine;

import org.jspecify.annotations.Nullable;

/** Everything, other than time passing, that can happen to an operation. */
public sealed interface Input {

    /** A call ended. */
    record Returned(int call, Outcome outcome) implements Input {}

    /** A call was committed but never started, so it does not count. */
    record Withheld(int call) implements Input {}

    /** A call of this round of reverts, which had been given up as lost, was never started. */
    record RevertWithheld(int round) implements Input {}

    /** The customer came back from a challenge. */
    record CustomerReturned(Challenge.Reply reply) implements Input {}

    /** The operation's row is older than a gap, and may be behind what was really sent. */
    record Restored(Gap gap) implements Input {}

    /** A webhook came that is just like one that came before. */
    record Redelivered(News news) implements Input {}

    /** A provider that may have taken the operation during a gap says that it has it. */
    record FoundAt(String provider, ProviderStatus status) implements Input {}

    /** A refund or cancellation that was made at the provider has been added to this charge's payment. */
    record UndoneAtProvider() implements Input {}

    /** This provider's reports have the operation as settled, once and for its whole amount. */
    record Settled(String provider, @Nullable String providerId) implements Input {}

    /** What a provider says unasked. It may be stale, repeated or out of order. */
    sealed interface News extends Input {}

    /** What the provider's books said, at some earlier time. */
    record Seen(ProviderStatus view) implements News {}

    /** It says more of the charge's payment method, such as the token that it saved, and nothing of the charge. */
    record MethodDescribed(MethodDetails method) implements News {}

    /** Something happened at the provider, and only a lookup can tell what. */
    record Changed() implements News {}

    /** A revert that the provider had accepted came to nothing. */
    record RevertFailed(CallType type, Revert.Fate fate, RevertName name) implements News {}

    /** Something that changes no status but that a person should see, such as a warning of fraud. */
    record Notice(String text) implements News {}

    /** Something for the timeline, which needs nobody. */
    record Remark(String text) implements News {}

    /** What an operator can do. {@link Machine#objection} says when. */
    sealed interface Action extends Input {}

    /** Ask the provider now. */
    record Reconcile() implements Action {}

    /** Start a new round of reverts. */
    record RevertAgain() implements Action {}

    /** Set a final status by hand; or, of one that is reserved, say how the provider's retry ended. */
    record Resolve(Status status) implements Action {}

    /** Take it off the attention list; with {@code seen}, only if that is still the reason. */
    record Acknowledge(@Nullable AttentionReason seen) implements Action {}
}
