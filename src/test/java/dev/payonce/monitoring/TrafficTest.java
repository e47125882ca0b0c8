package dev.payonce.monitoring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.payonce.http.Stage;
import dev.payonce.machine.CallType;
import dev.payonce.machine.Kind;
import dev.payonce.machine.Lane;
import dev.payonce.machine.Outcome;
import dev.payonce.provider.guard.CallReport;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.context.properties.source.MapConfigurationPropertySource;

/** The statistics, and the alerts that rest on them, on a clock that the test moves. */
class TrafficTest {

    final Traffic traffic = new Traffic(Duration.ofSeconds(10));
    Instant now = Instant.parse("2030-01-01T00:00:00Z");

    @Test
    void theWindowAgreesWithAPlainListOfCalls() {
        record Made(long slice, long millis, boolean timedOut) {}
        var random = new Random(6);
        var made = new ArrayList<Made>();
        for (int round = 0; round < 400; round++) {
            now = now.plusMillis(random.nextInt(random.nextInt(40) == 0 ? 600_000 : 9000));
            long slice = now.getEpochSecond() / 10;
            for (int i = random.nextInt(20); i > 0; i--) {
                var call = new Made(slice, (long) Math.exp(random.nextDouble() * 9.2), random.nextInt(10) == 0);
                made.add(call);
                if (call.timedOut()) {
                    broken(1, 10_000, Stage.WAIT, true);
                } else {
                    record(random.nextBoolean() ? CallType.SUBMIT : CallType.LOOKUP, call.millis(), 200, null, false);
                }
            }
            made.removeIf(call -> call.slice() <= slice - 30);
            List<Long> sorted = made.stream()
                    .filter(call -> !call.timedOut())
                    .map(Made::millis)
                    .sorted()
                    .toList();

            CallStatistics all = traffic.summary(now).all();
            assertThat(all.calls()).isEqualTo(made.size());
            assertThat(all.timeoutsByStage()).containsEntry("wait", (long) made.size() - sorted.size());
            Latency latency = all.latencyMs();
            assertThat(latency == null).isEqualTo(sorted.isEmpty());
            if (latency != null) {
                long p99 = sorted.get((99 * sorted.size() + 99) / 100 - 1);
                double mean =
                        sorted.stream().mapToLong(Long::longValue).average().orElseThrow();
                assertThat(latency.p99()).isBetween(p99, p99 + p99 / 100);
                assertThat(latency.mean()).isCloseTo(mean, within(0.06));
                assertThat((double) latency.suggestedTimeout())
                        .isGreaterThan((double) p99)
                        .isGreaterThanOrEqualTo(3 * latency.mean());
            }
        }
    }

    @Test
    void theSeriesKeepsAnHourAndShowsItsGaps() {
        answered(3, 100);
        broken(1, 10_000, Stage.READ, true);
        now = now.plusSeconds(25);
        answered(1, 200);

        List<Point> points = traffic.series(Duration.ofSeconds(30), now);
        assertThat(points).map(Point::timeoutRate).containsExactly(0.25, 0.0, 0.0);
        assertThat(points).map(Point::meanMs).containsExactly(100.0, null, 200.0);
        assertThat(traffic.series(Duration.ofDays(1), now.plusSeconds(3580)))
                .hasSize(360)
                .filteredOn(point -> point.calls() > 0)
                .map(Point::meanMs)
                .containsExactly(200.0);
    }

    @Test
    void theTimeoutAlertNeedsTwentyCallsAndMoreThanFivePercent() {
        broken(19, 10_000, Stage.WAIT, true);
        assertThat(firing(Map.of())).isEmpty();
        answered(1, 100);
        assertThat(firing(Map.of())).containsExactly(AlertType.TIMEOUT_RATE);
        answered(360, 100);
        assertThat(firing(Map.of())).as("at exactly 5%%").isEmpty();
        assertThat(firing(Map.of("timeout-rate", "0.04"))).containsExactly(AlertType.TIMEOUT_RATE);
    }

    @Test
    void theLatencyAlertComparesWithTheRestOfTheHour() {
        answered(20, 200);
        now = now.plusSeconds(300);
        answered(19, 700);
        assertThat(firing(Map.of())).isEmpty();
        answered(1, 700);
        assertThat(firing(Map.of())).containsExactly(AlertType.LATENCY);
        assertThat(firing(Map.of("latency-factor", "4"))).isEmpty();
        assertThat(firing(Map.of("latency-margin", "1s"))).isEmpty();

        now = now.plusSeconds(3600);
        answered(20, 5000);
        assertThat(firing(Map.of())).as("with no normal to compare with").isEmpty();
    }

    @Test
    void rejectionsFireForFiveMinutes() {
        record(CallType.SUBMIT, 5, 401, null, false);
        traffic.webhookRefused(now);
        now = now.plusSeconds(299);
        assertThat(firing(Map.of())).containsExactly(AlertType.CREDENTIALS_REJECTED, AlertType.WEBHOOK_SIGNATURES);
        now = now.plusSeconds(1);
        assertThat(firing(Map.of())).isEmpty();
    }

    @Test
    void findingsTellTheNetworkFromTheLimitFromTheProvider() {
        answered(20, 100);
        assertThat(findings()).isEmpty();
        broken(5, 10_000, Stage.WAIT, true);
        assertThat(findings()).singleElement().asString().contains("longer timeout is unlikely to help");
        answered(5, 9000);
        assertThat(findings()).singleElement().asString().contains("too low");

        now = now.plusSeconds(300);
        broken(5, 2, Stage.CONNECT, false);
        assertThat(findings()).singleElement().asString().contains("network or our settings");
        now = now.plusSeconds(300);
        broken(5, 2000, Stage.TLS, true);
        assertThat(findings()).singleElement().asString().contains("connect-timeout");
    }

    @Test
    void aThresholdInTheWrongUnitStopsTheStart() {
        assertThatThrownBy(thresholds(Map.of("timeout-rate", "5"))::validate)
                .hasMessageContaining("alerts.timeout-rate");
        assertThatThrownBy(thresholds(Map.of("worker-lag", "60"))::validate).hasMessageContaining("alerts.worker-lag");
    }

    private List<String> findings() {
        return Diagnoses.of(traffic.summary(now).all());
    }

    private List<AlertType> firing(Map<String, String> settings) {
        var rules = new AlertRules(thresholds(settings));
        rules.checkTraffic("acme", traffic.summary(now));
        return rules.found().keySet().stream().map(AlertRules.Key::type).toList();
    }

    private static Thresholds thresholds(Map<String, String> settings) {
        var source = new MapConfigurationPropertySource();
        settings.forEach((name, value) -> source.put("alerts." + name, value));
        return new Binder(source).bindOrCreate("alerts", Thresholds.class);
    }

    private void answered(int count, long millis) {
        for (int i = 0; i < count; i++) {
            record(CallType.SUBMIT, millis, 200, null, false);
        }
    }

    private void broken(int count, long millis, Stage stage, boolean timedOut) {
        for (int i = 0; i < count; i++) {
            record(CallType.SUBMIT, millis, null, stage, timedOut);
        }
    }

    private void record(CallType type, long millis, Integer status, Stage stage, boolean timedOut) {
        Outcome outcome =
                status != null && status == 200 ? new Outcome.Rejected(null) : new Outcome.NotExecuted("", null);
        var report = new CallReport(
                "acme", Kind.CHARGE, type, now, Duration.ofMillis(millis), outcome, status, stage, timedOut);
        traffic.called(report.name(), report, Lane.FIRST, now);
    }
}
