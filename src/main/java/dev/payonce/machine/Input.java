package dev.payonce.machine;

import org.jspecify.annotations.Nullable;

/** Everything, other than time passing, that can happen to an operation. */
public sealed interface Input {

    /** A call ended. */
    record Returned(int call, Outcome outcome) implements Input {}

    /** A call was committed but never started, so it is no attempt. */
    record Withheld(int call) implements Input {}

    /** The customer came back from a challenge, with the query string that the provider gave them. */
    record CustomerReturned(String query) implements Input {}

    /** What a provider says unasked. It may be stale, repeated or out of order. */
    sealed interface News extends Input {}

    /** The provider's view, at some earlier time. */
    record Seen(ProviderStatus view) implements News {}

    /** Something happened at the provider, and only a lookup can tell what. */
    record Changed() implements News {}

    /** A revert that the provider had accepted came to nothing; {@code notFound} if it may not have had the charge yet. */
    record RevertFailed(CallType type, boolean notFound) implements News {}

    /** Something that changes no status but that a person should see, such as a dispute. */
    record Notice(String text) implements News {}

    /** What an operator can do. {@link Machine#objection} says when. */
    sealed interface Action extends Input {}

    /** Ask the provider now. */
    record Reconcile() implements Action {}

    /** Start a new round of reverts. */
    record RevertAgain() implements Action {}

    /** Set a final status by hand. */
    record Resolve(Status status) implements Action {}

    /** Take it off the attention list; with {@code seen}, only if that is still the reason. */
    record Acknowledge(@Nullable AttentionReason seen) implements Action {}
}
