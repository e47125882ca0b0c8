package dev.payonce.monitoring;

import static java.util.stream.Collectors.joining;

import dev.payonce.gap.UnknownReferences;
import io.github.resilience4j.circuitbreaker.CircuitBreaker;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Decides from figures what should be firing. One instance serves one round. */
final class AlertRules {

    private final Thresholds thresholds;
    private final SortedMap<Key, String> found =
            new TreeMap<>(Comparator.comparing(Key::type).thenComparing(Key::subject));

    /** {@code subject} is the provider or client, or empty. */
    record Key(AlertType type, String subject) {}

    AlertRules(Thresholds thresholds) {
        this.thresholds = thresholds;
    }

    /** Half-open counts, or the alert would end and fire again with every trial. */
    static boolean isOpen(CircuitBreaker.State state) {
        return switch (state) {
            case OPEN, FORCED_OPEN, HALF_OPEN -> true;
            case CLOSED, DISABLED, METRICS_ONLY -> false;
        };
    }

    /** Each with its message, most urgent first. */
    Map<Key, String> found() {
        return found;
    }

    void checkTraffic(String provider, Traffic.Summary recent) {
        CallStatistics calls = recent.all();
        if (calls.calls() >= thresholds.minCalls() && calls.timeoutRate() > thresholds.timeoutRate()) {
            fire(
                    AlertType.TIMEOUT_RATE,
                    provider,
                    String.format(
                            Locale.ROOT,
                            "%,d of %,d calls to %s timed out in the last 5 minutes (%.1f%%).",
                            calls.timeouts(),
                            calls.calls(),
                            provider,
                            100 * calls.timeoutRate()));
        }
        Latency latency = calls.latencyMs();
        Traffic.Normal normal = recent.normal();
        if (latency != null
                && Math.min(calls.responses(), normal.responses()) >= thresholds.minCalls()
                && latency.mean() > thresholds.latencyFactor() * normal.meanMs()
                && latency.mean() > normal.meanMs() + thresholds.latencyMargin().toMillis()) {
            fire(
                    AlertType.LATENCY,
                    provider,
                    String.format(
                            Locale.ROOT,
                            "%s took %.0f ms on average in the last 5 minutes, against %.0f ms earlier in the hour.",
                            provider,
                            latency.mean(),
                            normal.meanMs()));
        }
        if (calls.rejectedCredentials() >= thresholds.rejectedCredentials()) {
            fire(
                    AlertType.CREDENTIALS_REJECTED,
                    provider,
                    provider + " answered " + some(calls.rejectedCredentials(), "call")
                            + " with 401 or 403 in the last 5 minutes.");
        }
        if (recent.refusedWebhooks() >= thresholds.refusedWebhooks()) {
            fire(
                    AlertType.WEBHOOK_SIGNATURES,
                    provider,
                    some(recent.refusedWebhooks(), "webhook") + " for " + provider
                            + " had a bad signature or timestamp, or could not be read, in the last 5 minutes.");
        }
    }

    void checkBreakers(String provider, CircuitBreaker.State main, CircuitBreaker.State recovery) {
        if (isOpen(main) || isOpen(recovery)) {
            String held =
                    !isOpen(recovery) ? "Charges and refunds" : isOpen(main) ? "All calls" : "Reverts and lookups";
            fire(
                    AlertType.BREAKER_OPEN,
                    provider,
                    held + " to " + provider + " are held back, because too many failed.");
        }
    }

    /** With fallbacks, a provider may get too few calls to open its breaker or fire any other alert. */
    void checkAvoided(String provider, boolean avoided) {
        if (avoided) {
            fire(
                    AlertType.PROVIDER_AVOIDED,
                    provider,
                    "Charges at " + provider + " failed or were overdue, so payments with a fallback avoid it.");
        }
    }

    void checkReplication(boolean asynchronous) {
        if (asynchronous) {
            fire(
                    AlertType.ASYNCHRONOUS_REPLICATION,
                    "",
                    "The database has standbys, but its commits wait for none of them.");
        }
    }

    /** {@code waiting} is null until the first survey after the pause. */
    void checkPause(Pauses.Pause pause, @Nullable Long waiting) {
        String who = pause.at() == null
                ? " is paused."
                : " was paused by " + pause.actor() + " on " + pause.at().truncatedTo(ChronoUnit.SECONDS) + ".";
        String queue = waiting == null
                ? ""
                : " " + some(waiting, "payment") + (waiting == 1 ? " waits" : " wait") + " for it.";
        fire(AlertType.PROVIDER_PAUSED, pause.provider(), pause.provider() + who + queue);
    }

    void checkFleet(FleetSnapshot survey, boolean current, Predicate<String> isConfigured) {
        if (!current) {
            fire(
                    AlertType.DATABASE_UNAVAILABLE,
                    "",
                    "The database is down, read-only or too slow. The fleet's figures are those of "
                            + survey.at().truncatedTo(ChronoUnit.SECONDS) + ".");
        }
        checkGaps(survey);
        survey.disputesDue()
                .forEach((provider, due) -> fire(
                        AlertType.DISPUTE_DEADLINE,
                        provider,
                        some(due.count(), "dispute") + " at " + provider + " must be answered soon, "
                                + (due.count() == 1 ? "by " : "the first by ") + due.first() + "."));
        survey.attention()
                .forEach((provider, count) -> fire(
                        AlertType.NEEDS_ATTENTION,
                        provider,
                        some(count, "operation") + " at " + provider + (count == 1 ? " needs" : " need")
                                + " an operator."));
        survey.overdueReports()
                .forEach((provider, count) -> fire(
                        AlertType.REPORTS_OVERDUE,
                        provider,
                        some(count, "report") + " of " + provider + " could not be fetched for over a day."));
        survey.breaks()
                .forEach((provider, count) -> fire(
                        AlertType.SETTLEMENT_BREAKS,
                        provider,
                        "The reports of " + provider + " have " + some(count, "open break") + "."));
        survey.doubt().forEach((provider, doubt) -> {
            Duration age = survey.doubtAge(provider);
            if (age.compareTo(thresholds.unknownAge()) > 0) {
                String money = doubt.amounts().stream()
                        .map(amount -> amount.money().toString())
                        .collect(joining(", "));
                fire(
                        AlertType.OLD_UNKNOWN,
                        provider,
                        provider + " has " + some(doubt.count(), "UNKNOWN operation") + " (" + money
                                + "), the oldest created " + span(age) + " ago.");
            }
        });
        survey.lag().forEach((provider, lag) -> {
            if (lag.compareTo(thresholds.workerLag()) > 0) {
                fire(
                        AlertType.WORKER_LAG,
                        provider,
                        "Work for " + provider + " has been due for " + span(lag)
                                + (isConfigured.test(provider)
                                        ? " with nothing holding it back."
                                        : ", and no instance has that provider in its settings."));
            }
        });
        survey.undeliverable()
                .forEach((client, count) -> fire(
                        AlertType.UNDELIVERABLE_EVENTS,
                        client,
                        some(count, "event") + " could not be delivered to " + client + "."));
    }

    private void checkGaps(FleetSnapshot survey) {
        if (!survey.openGaps().isEmpty()) {
            String spans = survey.openGaps().stream()
                    .map(gap -> "from " + gap.from().truncatedTo(ChronoUnit.SECONDS) + " to "
                            + gap.until().truncatedTo(ChronoUnit.SECONDS))
                    .collect(joining(", and "));
            fire(AlertType.HISTORY_GAP, "", "A restore or failover may have lost what was committed " + spans + ".");
        }
        survey.unknownReferences()
                .forEach((provider, count) -> fire(
                        AlertType.UNKNOWN_REFERENCES,
                        provider,
                        provider + " reported " + some(count, "operation") + " that this database does not have."
                                + (count < UnknownReferences.MAX_OPEN ? "" : " No more are kept.")));
    }

    private void fire(AlertType type, String subject, String message) {
        found.put(new Key(type, subject), message);
    }

    private static String some(long count, String noun) {
        return String.format(Locale.US, "%,d %s%s", count, noun, count == 1 ? "" : "s");
    }

    private static String span(Duration time) {
        if (time.toMinutes() < 2) {
            return time.toSeconds() + " s";
        }
        return time.toHours() < 2 ? time.toMinutes() + " min" : time.toHours() + " h";
    }
}
