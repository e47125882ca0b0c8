package dev.payonce.timeline;

import dev.payonce.database.Text;
import dev.payonce.http.Stage;
import dev.payonce.machine.ProviderStatus;
import dev.payonce.machine.Status;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One thing that happened to an operation.
 *
 * @param status the operation's status afterwards
 * @param call for a call
 * @param providerStatus the provider's view, from a call or a webhook
 * @param actor for an operator's action: who
 * @param action for an operator's action: refund, capture, cancel, reconcile, revert, resolve or acknowledge; or, to end a provider's retry, confirm or release
 * @param note an operator's reason, a provider's notice, or what time alone brought about
 * @param next the call that was planned afterwards
 */
public record TimelineEntry(
        Source source,
        String provider,
        Status status,
        @Nullable CallDetail call,
        ProviderStatus.@Nullable State providerStatus,
        @Nullable String actor,
        @Nullable String action,
        @Nullable String note,
        @Nullable Next next) {

    /** Without the words of a provider or an operator, which may name the payer. Other notes are Payonce's own. */
    public TimelineEntry withoutQuotedText() {
        boolean quotes = source == Source.WEBHOOK || source == Source.OPERATOR;
        return new TimelineEntry(
                source,
                provider,
                status,
                call == null ? null : call.withoutCause(),
                providerStatus,
                actor,
                action,
                quotes && note != null ? Text.ERASED : note,
                next);
    }

    /** What caused the entry. */
    public enum Source {
        CALL,
        WEBHOOK,
        OPERATOR,
        CUSTOMER,
        TIMER
    }

    /**
     * A call and how it ended.
     *
     * @param name as {@link CallReport#name()}
     * @param attempt its number among the repeats or in the round of reverts; null for a lookup
     * @param outcome as {@link CallReport#outcomeName()}, or {@code lost} if the worker that made it stored no result in time
     */
    public record CallDetail(
            String name,
            @Nullable Integer attempt,
            Instant startedAt,
            @Nullable Long elapsedMs,
            String outcome,
            @Nullable Integer httpStatus,
            @Nullable Stage stage,
            boolean timedOut,
            @Nullable String cause) {

        CallDetail withoutCause() {
            return new CallDetail(name, attempt, startedAt, elapsedMs, outcome, httpStatus, stage, timedOut, null);
        }
    }

    /** A planned call: {@code attempt} of {@code of}, both null for a lookup. */
    public record Next(
            String name,
            @Nullable Integer attempt,
            @Nullable Integer of,
            Instant at) {}
}
