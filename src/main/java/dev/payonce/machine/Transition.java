package dev.payonce.machine;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One decision in the making: the parts of the state being replaced, the time, and the moves that all rules share. */
final class Transition {

    /** Time for the intent's commit, so that the call still gets its whole timeout. */
    static final Duration COMMIT_ALLOWANCE = Duration.ofMillis(500);

    private static final Duration WATCH = Duration.ofDays(1);

    final Terms terms;
    final Instant now;
    Policy policy;

    Result result;
    Attempt attempt;
    Sends sends;
    Calls calls;
    Challenge challenge;
    Reverts reverts;
    Polls polls;
    Watch watch;

    @Nullable
    AttentionReason attention;

    @Nullable
    Recheck recheck;

    List<Attempt> earlierAttempts;

    @Nullable
    OperationState leftAttempt;

    private final Policy.Source policies;
    private final Accounts accounts;

    Transition(OperationState state, Policy.Source policies, Accounts accounts, Instant now) {
        this.terms = state.terms();
        this.result = state.result();
        this.attention = state.attention();
        this.attempt = state.attempt();
        this.earlierAttempts = state.earlierAttempts();
        this.sends = state.sends();
        this.calls = state.calls();
        this.challenge = state.challenge();
        this.reverts = state.reverts();
        this.polls = state.polls();
        this.watch = state.watch();
        this.recheck = state.recheck();
        this.policies = policies;
        this.accounts = accounts;
        this.now = now;
        this.policy = policyAt(attempt.hop());
    }

    OperationState state() {
        return new OperationState(
                terms,
                result,
                attention,
                attempt,
                earlierAttempts,
                sends,
                calls,
                challenge,
                reverts,
                polls,
                watch,
                recheck);
    }

    Step step() {
        return new Step(state(), leftAttempt);
    }

    /** A decision of its own, which starts from this one as it stands. */
    Transition copyUnder(Terms other) {
        return new Transition(state().under(other), policies, accounts, now);
    }

    Evidence evidence() {
        return policy.can().lookup() ? WithLookup.INSTANCE : WebhooksOnly.INSTANCE;
    }

    Policy policyAt(int hop) {
        Policy there = policies.of(terms.route().get(hop), terms.manualCapture());
        return terms.madeAtProvider() ? there.withoutLookup() : there;
    }

    String provider() {
        return terms.route().get(attempt.hop());
    }

    boolean isCharge() {
        return terms.kind() == Kind.CHARGE;
    }

    boolean isFinal() {
        return result.status().isFinal();
    }

    boolean inDoubt() {
        return result.status() == Status.UNKNOWN;
    }

    boolean isRechecking() {
        return recheck != null && recheck.isActive();
    }

    boolean isBetweenAttempts() {
        return attempt.failure() != null;
    }

    boolean hasLeft(int hop) {
        return Attempt.anyEndedAt(hop, earlierAttempts);
    }

    /** Rule 11: its client may have heard that it succeeded, in time that the database has lost. */
    boolean mayHaveBeenTold() {
        return isRechecking() || (recheck != null && recheck.restored() && reverts.unrecorded());
    }

    boolean providerMayKnow() {
        return inDoubt() || attempt.acknowledged() || calls.isMovingMoney() || isRechecking();
    }

    /** Rules 9, 11 and 15. */
    boolean mayFallBack() {
        return !isFinal()
                && !providerMayKnow()
                && !terms.isWithdrawnCharge()
                && (recheck == null || recheck.phase() != Recheck.Phase.DEFERRED)
                && attempt.hop() + 1 < terms.route().size();
    }

    /** Rule 12: whether today's key is known to open the account that may have this operation. */
    boolean isSameAccount() {
        return (!isFinal() && !providerMayKnow()) || accounts.isSameAccount(provider(), attempt.apiKeyId());
    }

    void useCurrentKey() {
        attempt = attempt.sentWith(accounts.currentKey(provider()));
    }

    /** A provider that prepares charges finds them only by the id that it gave them then. */
    boolean needsPreparing() {
        return isCharge() && policy.can().prepare() && attempt.providerId() == null;
    }

    boolean canLookUp() {
        return policy.can().lookup() && !needsPreparing();
    }

    boolean hasOurAmount(ProviderStatus status) {
        return status.amount() == null || status.amount().equals(terms.amount());
    }

    /** Rule 6: whether this is a lookup that no request of ours can overtake. */
    boolean isConclusive(@Nullable Call call) {
        return call != null
                && call.type() == CallType.LOOKUP
                && (calls.landsUntil() == null || call.startedAt().isAfter(calls.landsUntil()));
    }

    /** When a challenge that the customer has not answered is given up on. */
    @Nullable
    Instant challengeEndsAt() {
        return challenge.actionWhile(result.status()) == null || mayHaveBeenTold() ? null : challenge.endsAt();
    }

    /** The latest round of reverts, unless it is over. */
    @Nullable
    Revert activeRound() {
        Revert latest = reverts.latest();
        return latest == null || latest.phase() == Revert.Phase.OVER ? null : latest;
    }

    boolean isDue(@Nullable Instant time) {
        return Times.reached(unlessHeld(time), now);
    }

    @Nullable
    Instant unlessHeld(@Nullable Instant time) {
        return time == null ? null : Times.notBefore(time, calls.heldUntil());
    }

    /** Rule 1. A call with less than half its time left would only manufacture doubt, so it may not start. */
    void intend(CallType type, @Nullable Instant latestStart) {
        Instant deadline = now.plus(COMMIT_ALLOWANCE).plus(policy.timeout());
        Instant startBy = Times.earlier(deadline.minusMillis(policy.timeout().toMillis() / 2), latestStart);
        calls = calls.starting(new Call(calls.count() + 1, type, now, requireNonNull(startBy), deadline));
    }

    /** Ends the call in flight and returns it; null if another worker has taken that call over. */
    @Nullable
    Call endCall(int number) {
        Call call = calls.inFlight();
        if (call == null || call.number() != number) {
            return null;
        }
        calls = calls.ended();
        return call;
    }

    /** Turns to another provider of the route, with nothing planned there yet. */
    void turnTo(int hop) {
        if (hop != attempt.hop()) {
            attempt = Attempt.at(hop, null);
            calls = calls.held(null);
            watch = watch.with(null);
            policy = policyAt(hop);
        }
        sends = Sends.NONE;
        polls = Polls.NONE;
    }

    /** Makes the operation's request due at this provider, which does not have it. */
    void startAt(int hop) {
        turnTo(hop);
        useCurrentKey();
        sends = sends.anew(now);
    }

    void fallBackTo(int hop) {
        remember(attempt.failed(new Failure(Failure.Code.PROVIDER_UNAVAILABLE, null)));
        startAt(hop);
    }

    void remember(Attempt earlier) {
        earlierAttempts =
                Stream.concat(earlierAttempts.stream(), Stream.of(earlier)).toList();
    }

    void stopSending() {
        sends = sends.due(null);
        challenge = challenge.returned(null);
    }

    /** Remembers what the provider said. While the operation is open, the latest id is the one that counts. */
    void note(ProviderStatus status) {
        attempt = attempt.having(status).knownAs(isFinal() ? null : status.providerId());
    }

    /** A token counts only if it was asked for, and never once the charge has failed or been taken back. */
    void learn(MethodDetails told) {
        boolean saves =
                terms.savesMethod() && (!isFinal() || (result.status() == Status.SUCCEEDED && result.inEffect()));
        attempt = attempt.learning(saves ? told : told.unsaved());
    }

    /** Whether this answer to a prepare call names the customer that the provider had to make before the charge. */
    boolean learnNewCustomer(ProviderStatus answer) {
        boolean learns = attempt.method().customer() == null && answer.method().customer() != null;
        learn(answer.method());
        return learns;
    }

    void succeed() {
        end(null);
    }

    void fail(Failure.Code code, @Nullable String providerCode) {
        fail(new Failure(code, providerCode));
    }

    void fail(Failure failure) {
        end(terms.isWithdrawnCharge() ? failure.as(Failure.Code.CANCELLED) : failure);
        closeIfPayable(failure);
    }

    void closeIfPayable(Failure failure) {
        if (isCharge()
                && policy.can().prepare()
                && attempt.providerId() != null
                && failure.code().leavesChargePayable()
                && !reverts.any(
                        round -> round.cause() == Revert.Cause.CLEAN_UP && round.fate() == Revert.Fate.WORKED)) {
            Reverting.begin(this, Revert.Cause.CLEAN_UP, CallType.VOID);
        }
    }

    private void end(@Nullable Failure failure) {
        result = result.finalized(failure, now);
        attempt = attempt.failed(null);
        sends = sends.due(null);
        polls = Polls.NONE;
        challenge = Challenge.NONE;
        recheck = null;
        Reverting.endRound(this);
        if (attention != null && attention.endsWhenFinal()) {
            attention = null;
        }
    }

    /** Rule 7: keeps looking a final operation up for a day. */
    void keepWatching() {
        watch = watch.lasting(now.plus(WATCH));
    }

    void lookUpNow() {
        if (canLookUp()) {
            polls = polls.due(now);
        }
    }

    void raise(AttentionReason reason) {
        if (attention == null || attention.compareTo(reason) < 0) {
            attention = reason;
        }
    }

    void clear(AttentionReason reason) {
        if (attention == reason) {
            attention = null;
        }
    }
}
