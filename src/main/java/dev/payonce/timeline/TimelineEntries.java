package dev.payonce.timeline;

import static java.util.Objects.requireNonNull;

import dev.payonce.database.Text;
import dev.payonce.machine.AttentionReason;
import dev.payonce.machine.Call;
import dev.payonce.machine.CallType;
import dev.payonce.machine.Failure;
import dev.payonce.machine.Gap;
import dev.payonce.machine.Input;
import dev.payonce.machine.Kind;
import dev.payonce.machine.OperationState;
import dev.payonce.machine.Outcome;
import dev.payonce.machine.Policy;
import dev.payonce.machine.ProviderStatus;
import dev.payonce.machine.Revert;
import dev.payonce.machine.Status;
import dev.payonce.money.Money;
import dev.payonce.provider.guard.CallReport;
import dev.payonce.timeline.TimelineEntry.CallDetail;
import dev.payonce.timeline.TimelineEntry.Next;
import dev.payonce.timeline.TimelineEntry.Source;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes the timeline entries for the step from one state to the next. */
public record TimelineEntries(OperationState before, OperationState after, Policy policy) {

    private static final int MAX_TEXT = 1000;

    private static final Map<Kind, String> REQUESTS =
            Map.of(Kind.REFUND, "refund", Kind.CAPTURE, "capture", Kind.CANCELLATION, "cancel");

    /** The first entry of a refund, capture or cancellation that an operator asks for. */
    public static TimelineEntry request(OperationState first, String actor, String reason) {
        String action = REQUESTS.get(first.terms().kind());
        return new TimelineEntry(
                Source.OPERATOR, first.provider(), first.status(), null, null, actor, action, reason, null);
    }

    public static boolean isRequest(TimelineEntry entry) {
        return entry.action() != null && REQUESTS.containsValue(entry.action());
    }

    /** {@code sent} is the state that intended the call, and {@code used} says whether the machine was told of its end. */
    public TimelineEntry call(OperationState sent, CallReport report, boolean used) {
        boolean late = !Objects.equals(before.call(), sent.call());
        var detail = new CallDetail(
                report.name(),
                attempt(sent),
                report.startedAt(),
                report.elapsed().toMillis(),
                report.outcomeName(),
                report.httpStatus(),
                report.stage(),
                report.timedOut(),
                Text.fit(report.cause(), MAX_TEXT));
        ProviderStatus view = report.outcome() instanceof Outcome.Answered answered ? answered.view() : null;
        String note = late
                ? "This result came after another worker had taken over, and "
                        + (used ? "counts as news." : "was not used.")
                : mismatch(view);
        return new TimelineEntry(
                Source.CALL,
                report.provider(),
                after.status(),
                detail,
                view == null ? null : view.state(),
                null,
                null,
                note,
                next());
    }

    public TimelineEntry webhook(String provider, Input.News news) {
        ProviderStatus view = news instanceof Input.Seen seen ? seen.view() : null;
        String note = mismatch(view);
        if (news instanceof Input.Notice notice) {
            note = Text.fit(notice.text(), MAX_TEXT);
        } else if (news instanceof Input.Remark remark) {
            note = Text.fit(remark.text(), MAX_TEXT);
        } else if (news instanceof Input.MethodDescribed) {
            note = "It describes the payment method.";
        } else if (news instanceof Input.Changed) {
            note = "It could not be taken at its word, so the provider is asked.";
        } else if (news instanceof Input.RevertFailed failed) {
            note = "The " + CallReport.name(Kind.CHARGE, failed.type()) + " did not take effect.";
        } else if (!provider.equals(after.provider()) && !before.mayBeAt(provider)) {
            note = provider + " is not known to have got it.";
        }
        return new TimelineEntry(
                Source.WEBHOOK,
                provider,
                after.status(),
                null,
                view == null ? null : view.state(),
                null,
                null,
                note,
                next());
    }

    public TimelineEntry operator(Input.Action action, String actor, @Nullable String reason) {
        String name = action instanceof Input.RevertAgain
                ? "revert"
                : action.getClass().getSimpleName().toLowerCase(Locale.ROOT);
        if (before.isReserved() && action instanceof Input.Resolve) {
            name = after.inEffect() ? "confirm" : "release";
        }
        return new TimelineEntry(
                Source.OPERATOR, after.provider(), after.status(), null, null, actor, name, reason, next());
    }

    /** Null for a final operation, to which a gap does nothing that anyone would see. */
    public @Nullable TimelineEntry restored(Gap gap) {
        return before.status().isFinal()
                ? null
                : plain(
                        Source.TIMER,
                        "The database may have lost what happened after "
                                + gap.from().truncatedTo(ChronoUnit.SECONDS) + ", so this is checked first.");
    }

    public TimelineEntry explained() {
        return plain(Source.TIMER, "It showed as reverted because it was refunded or cancelled at the provider.");
    }

    public TimelineEntry report() {
        return plain(
                Source.TIMER,
                "A report of " + after.provider() + " has it as settled"
                        + (after.status() == Status.SUCCEEDED
                                ? "."
                                : ", but that alone does not prove that it stands."));
    }

    public TimelineEntry customer() {
        return plain(Source.CUSTOMER, "The customer came back from the challenge.");
    }

    /** What the passing of time did, if it did more than start a call. */
    @Nullable
    public TimelineEntry timer() {
        Call lost = before.call();
        if (lost != null && !lost.equals(after.call())) {
            String name = CallReport.name(before.terms().kind(), lost.type());
            var detail = new CallDetail(name, attempt(before), lost.startedAt(), null, "lost", null, null, false, null);
            return new TimelineEntry(
                    Source.CALL, before.provider(), after.status(), detail, null, null, null, null, next());
        }
        if (after.earlierAttempts().size() > before.earlierAttempts().size()) {
            return plain(Source.TIMER, "Moved on from " + before.provider() + whyItMovedOn());
        }
        if (before.attempt().failure() != null && after.status().isFinal()) {
            return plain(Source.TIMER, "No other provider could take it in time.");
        }
        if (after.terms().isWithdrawalRequest() && after.status() != before.status()) {
            return plain(Source.TIMER, "Its payment has " + (after.inEffect() ? "failed." : "succeeded."));
        }
        if (after.terms().isWithdrawnCharge()
                && (after.status() != before.status()
                        || after.reverts().lastNumber() > before.reverts().lastNumber())) {
            return plain(Source.TIMER, "It was cancelled while it was open.");
        }
        Failure failure = after.failure();
        if (before.failure() == null && failure != null && failure.code() == Failure.Code.PAYMENT_METHOD_DISABLED) {
            return plain(Source.TIMER, failure.code().message());
        }
        if (before.sendAt() != null && after.sendAt() == null) {
            return plain(Source.TIMER, "The time for sending it ran out.");
        }
        if (before.action() != null && after.action() == null) {
            return plain(Source.TIMER, "The customer did not finish the challenge.");
        }
        AttentionReason attention = after.attention();
        return attention != null && attention != before.attention() ? plain(Source.TIMER, attention.message()) : null;
    }

    private String whyItMovedOn() {
        Failure failure = before.attempt().failure();
        if (failure == null) {
            return ", which could not be called.";
        }
        return failure.code() == Failure.Code.DECLINED ? ", which had declined it." : ", which had confirmed the void.";
    }

    private TimelineEntry plain(Source source, String note) {
        return new TimelineEntry(source, after.provider(), after.status(), null, null, null, null, note, next());
    }

    private @Nullable String mismatch(@Nullable ProviderStatus view) {
        String id = view == null || policy.can().lookup() ? null : view.providerId();
        if (id != null && after.providerId() != null && !id.equals(after.providerId())) {
            return Text.fit("This is about " + id + ", not " + after.providerId() + ".", MAX_TEXT);
        }
        Money ours = after.terms().amount();
        return view == null || view.amount() == null || view.amount().equals(ours)
                ? null
                : "The provider named " + view.amount() + ", not " + ours + ".";
    }

    private static @Nullable Integer attempt(OperationState sent) {
        CallType type = requireNonNull(sent.call()).type();
        if (type == CallType.LOOKUP || (type == CallType.PREPARE && sent.isRechecking())) {
            return null;
        }
        return type.isRevert()
                ? requireNonNull(sent.revert()).calls()
                : sent.sends().count();
    }

    private @Nullable Next next() {
        Kind kind = after.terms().kind();
        Call call = after.call();
        Revert round = after.revert();
        Instant sendAt = after.sendAt();
        Instant pollAt = after.polls().dueAt();
        if (call != null) {
            Integer attempt = attempt(after);
            int limit = call.type().isRevert() ? policy.revertRetries() + 1 : policy.maxAttempts();
            return new Next(
                    CallReport.name(kind, call.type()), attempt, attempt == null ? null : limit, call.startedAt());
        }
        if (round != null && round.phase() == Revert.Phase.SENDING) {
            return new Next(
                    CallReport.name(kind, round.type()), round.calls() + 1, policy.revertRetries() + 1, round.at());
        }
        if (sendAt != null) {
            CallType type = after.reply() == null ? CallType.SUBMIT : CallType.COMPLETE;
            return new Next(CallReport.name(kind, type), after.sends().count() + 1, policy.maxAttempts(), sendAt);
        }
        return pollAt == null ? null : new Next(CallReport.name(kind, CallType.LOOKUP), null, null, pollAt);
    }
}
