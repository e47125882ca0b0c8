package dev.payonce.machine;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where one operation stands. Outside this package it is a value: the machine changes only its own copy. The fields are
 * stored as JSON under these names, so renaming one takes a migration.
 */
public final class OperationState {

    transient Terms terms;

    Status status = Status.PENDING;

    @Nullable
    Failure failure;

    @Nullable
    Contradiction contradiction;

    @Nullable
    AttentionReason attention;

    @Nullable
    Instant settledAt;
    /** Once final: whether the money moved, as far as we know. It differs from the status only in a contradiction. */
    boolean stands;

    /** The position in the route. */
    int hop;

    @Nullable
    String providerId;
    /** The provider has shown that it has the operation. */
    boolean acknowledged;
    /** The provider has called it succeeded at some time. */
    boolean seenSucceeded;
    /** Declined or else reverted, if the provider has called it so at some time. */
    ProviderStatus.@Nullable State seenEnded;

    int calls;

    @Nullable
    Call call;

    int attempts;

    @Nullable
    Instant sendAt;
    /** When the first request that may have been executed went out: the provider's memory of the key starts here. */
    @Nullable
    Instant firstSentAt;
    /** The end of the late-arrival window of the latest request. */
    @Nullable
    Instant landsUntil;
    /** The provider broke off a request for good, and may finish it at any later time: no window covers that. */
    boolean mayFinishLater;

    /** The end of a Retry-After. */
    @Nullable
    Instant heldUntil;

    @Nullable
    Revert revert;

    /** The provider has said that a reversal failed, so older news of its success may still be on the way. */
    boolean reversalFailed;

    int polls;

    @Nullable
    Instant pollAt;
    /** Once final: lookups go on until then. */
    @Nullable
    Instant watchUntil;
    /** Once final: when news came that a lookup has yet to confirm. */
    @Nullable
    Instant suspectedAt;

    @Nullable
    String redirectUrl;

    @Nullable
    Instant challengedAt;

    @Nullable
    String returnQuery;

    /** A blank to read stored state into. {@link Machine#open} makes a new operation. */
    public OperationState(Terms terms) {
        this.terms = terms;
    }

    OperationState copy() {
        var copy = new OperationState(terms);
        copy.status = status;
        copy.failure = failure;
        copy.contradiction = contradiction;
        copy.attention = attention;
        copy.settledAt = settledAt;
        copy.stands = stands;
        copy.hop = hop;
        copy.providerId = providerId;
        copy.acknowledged = acknowledged;
        copy.seenSucceeded = seenSucceeded;
        copy.seenEnded = seenEnded;
        copy.calls = calls;
        copy.call = call;
        copy.attempts = attempts;
        copy.sendAt = sendAt;
        copy.firstSentAt = firstSentAt;
        copy.landsUntil = landsUntil;
        copy.mayFinishLater = mayFinishLater;
        copy.heldUntil = heldUntil;
        copy.revert = revert;
        copy.reversalFailed = reversalFailed;
        copy.polls = polls;
        copy.pollAt = pollAt;
        copy.watchUntil = watchUntil;
        copy.suspectedAt = suspectedAt;
        copy.redirectUrl = redirectUrl;
        copy.challengedAt = challengedAt;
        copy.returnQuery = returnQuery;
        return copy;
    }

    public Terms terms() {
        return terms;
    }

    public Status status() {
        return status;
    }

    public @Nullable Failure failure() {
        return failure;
    }

    public @Nullable Contradiction contradiction() {
        return contradiction;
    }

    public @Nullable AttentionReason attention() {
        return attention;
    }

    public boolean inEffect() {
        return stands;
    }

    public int hop() {
        return hop;
    }

    public String provider() {
        return terms.route().get(hop);
    }

    public @Nullable String providerId() {
        return providerId;
    }

    /** The call in flight. */
    public @Nullable Call call() {
        return call;
    }

    public int attempts() {
        return attempts;
    }

    public @Nullable Instant sendAt() {
        return sendAt;
    }

    public @Nullable Instant pollAt() {
        return pollAt;
    }

    public @Nullable Instant landsUntil() {
        return landsUntil;
    }

    public @Nullable Revert revert() {
        return revert;
    }

    /** Where the customer must go now, if anywhere. */
    public @Nullable String redirectUrl() {
        return status == Status.PENDING && returnQuery == null ? redirectUrl : null;
    }

    public @Nullable String returnQuery() {
        return returnQuery;
    }

    /** Whether this is a charge that has failed, or is open and has met a revert. */
    public boolean isUnwanted() {
        return isCharge() && (status == Status.FAILED || (revert != null && !status.isFinal()));
    }

    /** The call that this state, which follows {@code before}, intends and that one did not. */
    public @Nullable Call callSince(OperationState before) {
        return calls > before.calls ? call : null;
    }

    /** What clients must be told of the step from {@code before} to this state. */
    public List<EventKind> changesSince(OperationState before) {
        var changes = new ArrayList<EventKind>(1);
        if (status != before.status && status != Status.PENDING) {
            changes.add(EventKind.valueOf(status.name()));
        }
        String url = redirectUrl();
        if (url != null && !url.equals(before.redirectUrl())) {
            changes.add(EventKind.ACTION_REQUIRED);
        }
        if (contradiction != before.contradiction) {
            changes.add(EventKind.CONTRADICTED);
        }
        return changes;
    }

    boolean isCharge() {
        return terms.kind() == Kind.CHARGE;
    }

    boolean inDoubt() {
        return status == Status.UNKNOWN;
    }

    boolean providerMayKnow() {
        return inDoubt() || acknowledged || (call != null && call.type().movesMoney());
    }

    /** The round in hand, unless it is over. */
    @Nullable
    Revert round() {
        return revert == null || revert.phase() == Revert.Phase.OVER ? null : revert;
    }

    /** Rule 9. */
    boolean mayFallBack() {
        return status == Status.PENDING
                && !providerMayKnow()
                && hop + 1 < terms.route().size();
    }
}
