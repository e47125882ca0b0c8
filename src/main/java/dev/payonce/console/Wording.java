package dev.payonce.console;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.payonce.machine.Kind;
import dev.payonce.machine.ProviderStatus;
import dev.payonce.timeline.TimelineEntry;
import dev.payonce.timeline.TimelineEntry.CallDetail;
import dev.payonce.timeline.TimelineEntry.Source;
import java.time.Duration;
import java.time.Instant;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** One timeline entry in plain words. */
record Wording(TimelineEntry entry, Kind kind) {

    String title() {
        return switch (entry.source()) {
            case CALL -> {
                CallDetail call = requireNonNull(entry.call());
                yield Formats.sentence(callName(call.name(), call.attempt())) + " at " + entry.provider();
            }
            case WEBHOOK -> "Webhook from " + entry.provider();
            case OPERATOR -> "Operator " + entry.actor();
            case CUSTOMER -> "Customer";
            case TIMER -> "Payonce";
        };
    }

    /** What happened and what was planned next. Only the {@code current} plan is still to come. */
    String text(Instant asOf, boolean current) {
        String text = happened().replaceFirst("\\.$", "") + plan(asOf, current) + ".";
        return entry.source() == Source.CALL && entry.note() != null ? text + " " + entry.note() : text;
    }

    @Nullable
    String quote() {
        return entry.source() == Source.OPERATOR || entry.source() == Source.WEBHOOK ? entry.note() : null;
    }

    Tone tone() {
        ProviderStatus.State seen = entry.providerStatus();
        CallDetail call = entry.call();
        if (entry.source() == Source.OPERATOR) {
            return Tone.HUMAN;
        }
        if (seen != null && entry.note() != null) {
            return Tone.DOUBT; // it names another amount or id, or came too late
        }
        if (seen != null) {
            return seen == ProviderStatus.State.SUCCEEDED
                    ? Tone.GOOD
                    : seen == ProviderStatus.State.DECLINED ? Tone.BAD : Tone.PLAIN;
        }
        if (call == null) {
            return Tone.PLAIN;
        }
        return call.outcome().equals("ambiguous") || call.outcome().equals("lost") ? Tone.DOUBT : Tone.BAD;
    }

    private String happened() {
        ProviderStatus.State seen = entry.providerStatus();
        return switch (entry.source()) {
            case CALL -> outcome(requireNonNull(entry.call()));
            case WEBHOOK -> seen == null ? "The provider sent a notice" : "It says that " + view(seen);
            case OPERATOR -> action(String.valueOf(entry.action()));
            case CUSTOMER, TIMER -> requireNonNullElse(entry.note(), "");
        };
    }

    private String outcome(CallDetail call) {
        String took = Formats.millis(requireNonNullElse(call.elapsedMs(), 0L));
        String cause = call.cause() == null ? "" : " (" + call.cause() + ")";
        return switch (call.outcome()) {
            case "answered" -> "Answered in " + took + ": " + view(requireNonNull(entry.providerStatus())) + cause;
            case "rejected" -> "Rejected as invalid" + cause + ", so it did nothing";
            case "irreversible" -> "Refused for good" + cause + ": the charge cannot be undone this way";
            case "lost" -> "The instance that made this call stored no result" + doubt(call);
            case "not_executed" -> fault(call, took, cause) + ", so nothing was done";
            default -> fault(call, took, cause) + doubt(call);
        };
    }

    private static String fault(CallDetail call, String took, String cause) {
        if (call.stage() == null) {
            return (call.outcome().equals("not_executed") ? "Turned away" : "An unclear answer") + " after " + took
                    + cause;
        }
        String when = " after " + took + " while " + call.stage().activity();
        return call.timedOut() ? "No answer" + when : "Failed" + when + cause;
    }

    private static String doubt(CallDetail call) {
        return call.name().equals("lookup") || call.name().equals("prepare") ? "" : ", so it may have gone through";
    }

    private String view(ProviderStatus.State state) {
        String it = "the " + kind.name().toLowerCase(Locale.ROOT);
        return switch (state) {
            case NOT_FOUND -> "the provider has no record of " + it;
            case NOT_STARTED -> it + " is set up, but not started";
            case PENDING -> it + " is pending";
            case SUCCEEDED -> it + " succeeded";
            case DECLINED -> it + " was declined";
            case RETRYING -> it + " failed after it had succeeded, and may be tried again by the provider";
            case REVERTING -> it + " is being reverted";
            case REVERTED -> it + " was reverted";
        };
    }

    private String action(String action) {
        return switch (action) {
            case "refund", "capture", "cancel" -> "Asked for it";
            case "reconcile" -> "Had the provider asked again";
            case "revert" -> "Started a new round of reverts";
            case "resolve" -> "Resolved it by hand as " + entry.status();
            case "confirm" -> "Confirmed that the provider's retry worked";
            case "release" -> "Released it, as the provider has stopped trying";
            case "acknowledge" -> "Acknowledged it";
            default -> Formats.words(action);
        };
    }

    private String plan(Instant asOf, boolean current) {
        TimelineEntry.Next next = entry.next();
        if (next == null) {
            return "";
        }
        String what = next.attempt() == null
                ? "the next " + next.name()
                : callName(next.name(), next.attempt()) + " of " + next.of();
        Duration wait = Duration.between(asOf, next.at());
        boolean atOnce = wait.toMillis() < 500;
        if (current) {
            return "; " + what + " is due " + (atOnce ? "now" : "in " + Formats.span(wait));
        }
        // A past plan is told only where it explains a gap. A lookup is nearly always planned, and changes no plan.
        boolean routine = atOnce
                || next.attempt() == null
                || (entry.call() != null && entry.call().attempt() == null);
        return routine ? "" : "; " + what + " was due " + Formats.span(wait) + " later";
    }

    /** "Charge 2" would read as a second charge, though it is the same request again. */
    private static String callName(String name, @Nullable Integer attempt) {
        if (attempt == null) {
            return name;
        }
        return switch (name) {
            case "revert", "reversal" -> name + " " + attempt;
            case "prepare" -> "set-up attempt " + attempt;
            case "complete" -> "completion attempt " + attempt;
            default -> name + " attempt " + attempt;
        };
    }
}
