package dev.payonce.operation.store;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_DEFAULT;
import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_EMPTY;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.payonce.machine.Attempt;
import dev.payonce.machine.AttentionReason;
import dev.payonce.machine.Call;
import dev.payonce.machine.CallType;
import dev.payonce.machine.Calls;
import dev.payonce.machine.Challenge;
import dev.payonce.machine.Contradiction;
import dev.payonce.machine.CustomerAction;
import dev.payonce.machine.Failure;
import dev.payonce.machine.MethodDetails;
import dev.payonce.machine.Mismatch;
import dev.payonce.machine.OperationState;
import dev.payonce.machine.Polls;
import dev.payonce.machine.ProviderStatus;
import dev.payonce.machine.Recheck;
import dev.payonce.machine.Result;
import dev.payonce.machine.Revert;
import dev.payonce.machine.Reverts;
import dev.payonce.machine.Sends;
import dev.payonce.machine.Status;
import dev.payonce.machine.Terms;
import dev.payonce.machine.Watch;
import dev.payonce.money.Money;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An {@link OperationState} as the column {@code progress} holds it. These names are stored, so they stay when the
 * machine's own change. A new member must be optional. An older release cannot read a new constant
 * of a stored enum, so one that is added later needs a member of its own, or a stop for the upgrade.
 */
record StoredState(
        Status status,
        @Nullable Failure failure,
        @Nullable Contradiction contradiction,
        @Nullable AttentionReason attention,
        @Nullable Instant settledAt,
        boolean stands,
        Result.@Nullable ProviderRetry providerRetry,
        int hop,
        @Nullable String apiKeyId,
        @Nullable String providerId,
        boolean acknowledged,
        boolean seenSucceeded,
        ProviderStatus.@Nullable State seenEnded,
        @Nullable MethodDetails method,
        @Nullable Failure attemptFailure,
        @JsonInclude(NON_EMPTY) @Nullable List<Attempt> earlierAttempts,
        int calls,
        @Nullable Call call,
        @Nullable Instant landsUntil,
        @Nullable Instant heldUntil,
        int attempts,
        @Nullable Instant sendAt,
        @Nullable Instant firstSentAt,
        boolean mayFinishLater,
        @Nullable Round revert,
        @JsonInclude(NON_EMPTY) @Nullable List<Round> earlierReverts,
        @JsonInclude(NON_DEFAULT) int lastRound,
        @JsonInclude(NON_DEFAULT) boolean unrecordedReverts,
        boolean reversalFailed,
        int polls,
        @Nullable Instant pollAt,
        @Nullable Instant watchUntil,
        @Nullable Instant suspectedAt,
        @JsonInclude(NON_DEFAULT) int failedLookups,
        @Nullable Instant excusedAt,
        @Nullable OtherAmount mismatch,
        @Nullable String redirectUrl,
        @Nullable CustomerAction action,
        @Nullable Instant challengedAt,
        @Nullable String returnQuery,
        @Nullable String returnDetails,
        @Nullable Recheck recheck) {

    /** {@code shadowed} says that earlier rounds, of which 0.1.0 kept no record, may have worked. */
    record Round(
            Revert.Cause cause,
            CallType type,
            Revert.Phase phase,
            int round,
            int calls,
            Instant at,
            boolean reached,
            boolean blind,
            boolean shadowed,
            @Nullable String providerId,
            Revert.@Nullable Fate fate) {

        static Round of(Revert r, boolean shadowed) {
            return new Round(
                    r.cause(),
                    r.type(),
                    r.phase(),
                    r.round(),
                    r.calls(),
                    r.at(),
                    r.reached(),
                    r.sentBeforeAck(),
                    shadowed,
                    r.providerId(),
                    r.fate());
        }

        Revert read(Revert.@Nullable Fate otherwise) {
            return new Revert(
                    cause, type, phase, round, calls, at, reached, blind, providerId, fate == null ? otherwise : fate);
        }
    }

    record OtherAmount(long amount, String currency, ProviderStatus.State state, boolean acknowledged) {

        static @Nullable OtherAmount of(@Nullable Mismatch m) {
            return m == null
                    ? null
                    : new OtherAmount(m.amount().minor(), m.amount().code(), m.state(), m.acknowledged());
        }

        Mismatch read() {
            return new Mismatch(Money.of(amount, currency), state, acknowledged);
        }
    }

    static StoredState of(OperationState state) {
        Result result = state.result();
        Attempt attempt = state.attempt();
        Calls calls = state.calls();
        Sends sends = state.sends();
        Reverts reverts = state.reverts();
        Revert latest = reverts.latest();
        Watch watch = state.watch();
        CustomerAction action = state.challenge().action();
        Challenge.Reply reply = state.reply();
        return new StoredState(
                result.status(),
                result.failure(),
                result.contradiction(),
                state.attention(),
                result.finalizedAt(),
                result.inEffect(),
                result.providerRetry(),
                attempt.hop(),
                attempt.apiKeyId(),
                attempt.providerId(),
                attempt.acknowledged(),
                attempt.seenSucceeded(),
                attempt.seenEnded(),
                attempt.method().equals(MethodDetails.NONE) ? null : attempt.method(),
                attempt.failure(),
                state.earlierAttempts(),
                calls.count(),
                calls.inFlight(),
                calls.landsUntil(),
                calls.heldUntil(),
                sends.count(),
                sends.dueAt(),
                sends.firstSentAt(),
                sends.mayFinishLater(),
                latest == null ? null : Round.of(latest, reverts.unrecorded()),
                latest == null
                        ? null
                        : reverts.rounds().stream()
                                .limit(reverts.rounds().size() - 1L)
                                .map(round -> Round.of(round, false))
                                .toList(),
                reverts.lastNumber(),
                reverts.unrecorded(),
                latest != null && reverts.rounds().stream().anyMatch(round -> round.fate() == Revert.Fate.FAILED_LATER),
                state.polls().count(),
                state.polls().dueAt(),
                watch.until(),
                watch.suspectedAt(),
                watch.failedLookups(),
                watch.excusedAt(),
                OtherAmount.of(watch.mismatch()),
                action == null ? null : action.url(),
                action == null || action.url() != null ? null : action,
                state.challenge().startedAt(),
                reply == null ? null : reply.query(),
                reply == null ? null : reply.details(),
                state.recheck());
    }

    OperationState read(Terms terms) {
        return new OperationState(
                terms,
                new Result(status, failure, settledAt, stands, contradiction, providerRetry),
                attention,
                new Attempt(
                        hop,
                        apiKeyId,
                        providerId,
                        acknowledged,
                        seenSucceeded,
                        seenEnded,
                        requireNonNullElse(method, MethodDetails.NONE),
                        attemptFailure),
                requireNonNullElse(earlierAttempts, List.of()),
                new Sends(attempts, sendAt, firstSentAt, mayFinishLater),
                new Calls(calls, call, landsUntil, heldUntil),
                new Challenge(
                        redirectUrl == null ? action : CustomerAction.redirect(redirectUrl),
                        challengedAt,
                        returnQuery == null ? null : new Challenge.Reply(returnQuery, returnDetails)),
                reverts(),
                new Polls(polls, pollAt),
                new Watch(watchUntil, suspectedAt, failedLookups, excusedAt, mismatch == null ? null : mismatch.read()),
                recheck);
    }

    private Reverts reverts() {
        if (revert == null) {
            return new Reverts(List.of(), lastRound, unrecordedReverts);
        }
        var rounds = new ArrayList<Revert>();
        requireNonNullElse(earlierReverts, List.<Round>of()).forEach(round -> rounds.add(round.read(null)));
        rounds.add(revert.read(lastRound == 0 ? fateIn010(revert) : null));
        return new Reverts(
                List.copyOf(rounds), Math.max(lastRound, revert.round()), unrecordedReverts || revert.shadowed());
    }

    /** 0.1.0 stored no fate, but the rest of its state mostly shows it. */
    private Revert.@Nullable Fate fateIn010(Round round) {
        return switch (round.phase()) {
            case FOUND_NOTHING -> Revert.Fate.NOT_FOUND;
            case REFUSED -> reversalFailed ? Revert.Fate.FAILED_LATER : Revert.Fate.REFUSED;
            case OVER -> {
                if (!stands && seenEnded == ProviderStatus.State.REVERTED) {
                    yield Revert.Fate.WORKED;
                }
                yield reversalFailed ? Revert.Fate.FAILED_LATER : null;
            }
            case SENDING, PROCESSING, USED_UP -> null;
        };
    }
}
