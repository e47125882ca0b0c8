package dev.payonce.monitoring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.parallel.ResourceAccessMode.READ;

import dev.payonce.testing.Api;
import dev.payonce.testing.Api.Reply;
import dev.payonce.testing.FakeProvider;
import dev.payonce.testing.Settings;
import dev.payonce.testing.Sink;
import dev.payonce.testing.TestDatabase;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.api.parallel.ResourceLock;
import tools.jackson.databind.JsonNode;

/** Statistics, alerts, metrics, logs and traces of a running service. Each test has a provider of its own. */
@Execution(ExecutionMode.CONCURRENT)
class MonitoringTest {

    static final String DATABASE = "database";

    /** Its answer quotes the request, token and all. */
    static final FakeProvider.Script EXECUTED_BUT_500 = call -> {
        call.execute();
        call.reply(500, call.body);
    };

    static final TestDatabase database = TestDatabase.create();
    static final Map<String, FakeProvider> providers = new TreeMap<>();
    static final Sink collector = new Sink();
    static ServiceProcess service;
    static Api api;

    final String token = Api.token("tok");

    @BeforeAll
    static void start() throws IOException {
        var settings = new Settings(database)
                .with("payonce.alerts.min-calls", 5)
                .with("payonce.alerts.unknown-age", "1s")
                .with("payonce.alerts.worker-lag", "4s")
                .with("management.opentelemetry.tracing.export.otlp.endpoint", collector.url())
                .with("management.opentelemetry.tracing.export.schedule-delay", "100ms");
        for (String name : List.of("lossy", "stuck", "locked", "paused", "limited", "lagging", "traced", "plain")) {
            providers.put(name, new FakeProvider(name));
            settings.provider(
                    providers.get(name),
                    name.equals("lossy") ? "timeout=4s" : "timeout=20s",
                    "poll.initial-delay=1h",
                    "poll.max-delay=1h");
        }
        settings.with("resilience4j.circuitbreaker.instances.locked.initial-state", "CLOSED")
                .with("resilience4j.circuitbreaker.instances.locked.minimum-number-of-calls", 3)
                .with("resilience4j.ratelimiter.instances.limited.limit-for-period", 1)
                .with("resilience4j.ratelimiter.instances.limited.limit-refresh-period", "1s");
        service = new ServiceProcess(settings, Path.of("target", "monitoring-test.log"));
        api = service.awaitStart();
    }

    @AfterAll
    static void stop() {
        service.close();
        collector.close();
        providers.values().forEach(FakeProvider::close);
    }

    @Test
    void aReportThatCannotBeFetchedForADayFiresUntilItIsOver() {
        var jdbc = database.jdbc();
        jdbc.sql("insert into report_fetch values ('unfetched', 'FILE', 'a.csv', now() - interval '25 h', now(), 9)")
                .update();

        assertThat(fires("reports_overdue", "unfetched").get("message").asString())
                .isEqualTo("1 report of unfetched could not be fetched for over a day.");
        jdbc.sql("update report_fetch set due_at = null where provider = 'unfetched'")
                .update();
        ends("reports_overdue", "unfetched");
    }

    @Test
    @ResourceLock(value = DATABASE, mode = READ)
    void timeoutsAreCountedAndTheirAlertIsLoggedOnceEachWay() {
        providers.get("lossy").on(token, "charge", FakeProvider.first(FakeProvider.LOST_ANSWER));
        api.reaches(api.start(Api.payment("lossy", token)), "SUCCEEDED");
        pay("lossy", 3);

        assertThat(fires("timeout_rate", "lossy").get("message").asString()).contains("1 of 5 calls");
        Reply health = read("/providers/lossy");
        assertThat(List.of("timeout_rate", "responses", "retries", "timeouts_by_stage/wait", "by_call/charge/calls"))
                .map(health::text)
                .containsExactly("0.2", "4", "1", "1", "5");
        assertThat(health.json().get("suggested_timeout_ms").asLong())
                .isGreaterThan(health.json().at("/latency_ms/p99").asLong());
        assertThat(read("/providers/lossy/series")
                        .json()
                        .get("data")
                        .valueStream()
                        .mapToLong(point -> point.get("calls").asLong())
                        .sum())
                .isEqualTo(5);
        assertThat(scrape()).contains("payonce_provider_timeouts_total{provider=\"lossy\",stage=\"wait\"} 1.0");

        pay("lossy", 15);
        ends("timeout_rate", "lossy");
        assertThat(lines("alert_subject", "lossy"))
                .filteredOn(line -> line.get("alert").asString().equals("timeout_rate"))
                .map(line -> line.get("alert_state").asString())
                .containsExactly("firing", "ended");
    }

    @Test
    @ResourceLock(value = DATABASE, mode = READ)
    void moneyInDoubtIsAddedUpAndEveryMetricThatIsNamedIsExported() throws IOException {
        pay("stuck", 1);
        providers.get("stuck").on(token, "revert", FakeProvider.status(500)).on(token, "charge", EXECUTED_BUT_500);
        List<String> ids = List.of("EUR", "EUR", "JPY").stream()
                .map(currency -> api.start(Api.payment("stuck", token).put("currency", currency)))
                .toList();

        until("/alerts", reply -> reply.body().contains("3 operations at stuck need an operator"));
        assertThat(fires("old_unknown", "stuck").get("message").asString()).contains("39.98 EUR, 1999 JPY");
        Reply health = read("/providers/stuck");
        assertThat(health.text("reverts")).isEqualTo("12");
        assertThat(health.text("in_doubt/oldest_at"))
                .isEqualTo(api.get("/v1/payments/" + ids.get(0)).text("created_at"));
        assertThat(read("/summary").json().at("/in_doubt_by_provider/stuck/amounts"))
                .isEqualTo(Api.JSON.readTree("""
                [{"currency": "EUR", "amount": 3998, "count": 2}, {"currency": "JPY", "amount": 1999, "count": 1}]"""));
        String metrics = scrape();
        assertThat(metrics).contains("payonce_doubt_amount{currency=\"EUR\",provider=\"stuck\"} 39.98");
        for (String file :
                List.of("monitoring/alerts.yml", "monitoring/dashboard.json", "docs/operating.md", "docs/runbook.md")) {
            assertThat(RunbookTest.matches(file, "(?<![:\\w])((?:payonce|hikaricp)_\\w+)"))
                    .isNotEmpty()
                    .allSatisfy(name -> assertThat(metrics).containsPattern("(?m)^" + name + "[{ ]"));
        }

        providers.get("stuck").heal(token);
        ids.forEach(id -> act("/payments/" + id + "/revert"));
        ends("needs_attention", "stuck");
        ends("old_unknown", "stuck");
        assertThat(scrape()).contains("payonce_doubt_amount{currency=\"EUR\",provider=\"stuck\"} 0.0");
    }

    @Test
    @ResourceLock(value = DATABASE, mode = READ)
    void rejectedCredentialsAndSignaturesAndAnOpenBreakerFire() {
        FakeProvider locked = providers.get("locked").on("*", "*", FakeProvider.status(401));
        api.reaches(api.start(Api.payment("locked", token)), "FAILED");
        locked.notify(
                api, Api.JSON.createObjectNode().put("kind", "charge"), "msg_1", FakeProvider.SECRET, Instant.EPOCH);

        assertThat(fires("credentials_rejected", "locked").get("message").asString())
                .contains("401 or 403");
        assertThat(read("/providers/locked").text("rejected_credentials")).isEqualTo("3");
        assertThat(fires("breaker_open", "locked").get("severity").asString()).isEqualTo("critical");
        assertThat(fires("webhook_signatures", "locked").get("scope").asString())
                .isEqualTo("instance");
        assertThat(scrape())
                .contains(
                        "payonce_provider_breaker_open{breaker=\"main\",provider=\"locked\"} 1.0",
                        "payonce_provider_refused_webhooks_total{provider=\"locked\",reason=\"signature\"} 1.0");
    }

    @Test
    @ResourceLock(value = DATABASE, mode = READ)
    void workHeldOnPurposeIsNoLag() {
        act("/providers/paused/pause");
        String held = api.start(Api.payment("paused", token));
        List<String> limited = IntStream.range(0, 8)
                .mapToObj(i -> api.start(Api.payment("limited", token)))
                .toList();
        change(held, "send_at = now() - interval '1 hour'");
        limited.forEach(id -> change(id, "send_at = send_at - interval '1 hour'"));

        limited.forEach(id -> api.reaches(id, "SUCCEEDED"));
        act("/providers/paused/resume");
        api.reaches(held, "SUCCEEDED");

        assertThat(lines("alert_subject", "paused"))
                .extracting(line -> line.get("alert").asString())
                .containsOnly("provider_paused");
        assertThat(lines("alert_subject", "limited")).isEmpty();
    }

    @Test
    @ResourceLock(value = DATABASE, mode = READ)
    void workThatNothingHoldsIsLag() {
        act("/providers/lagging/pause");
        String id = api.start(Api.payment("lagging", token));
        change(id, "leased_until = now() + interval '1 hour'");
        act("/providers/lagging/resume");

        assertThat(fires("worker_lag", "lagging").get("message").asString()).contains("nothing holding it back");
        change(id, "leased_until = null");
        ends("worker_lag", "lagging");
    }

    @Test
    @ResourceLock(value = DATABASE, mode = READ)
    void openWorkIsLagWhereNoInstanceHasTheProvider() {
        String due = "recover_at = now() - interval '1 hour', provider = ";
        database.jdbc().sql("""
                insert into provider_presence values
                    ('gone', now() - interval '1 hour'), ('retired', now() - interval '1 hour'), ('elsewhere', now() + interval '1 hour')""").update();
        change(api.pay(Api.payment("plain", token)).id(), due + "'retired'");
        for (String provider : List.of("'elsewhere'", "'gone'")) {
            String id = api.start(Api.payment("plain", Api.token("pending")));
            api.until("/v1/payments/" + id, reply -> !reply.text("provider_id").isEmpty());
            change(id, due + provider);
        }

        assertThat(fires("worker_lag", "gone").get("message").asString()).contains("no instance has that provider");
        assertThat(read("/alerts").body()).doesNotContain("retired", "elsewhere");
        assertThat(database.jdbc()
                        .sql("select provider from provider_presence")
                        .query(String.class)
                        .list())
                .containsAll(providers.keySet());
    }

    @Test
    @ResourceLock(value = DATABASE, mode = READ)
    void aTraceAndThePaymentsIdFollowItIntoBackgroundWorkAndSecretsDoNot() {
        String trace = "4bf92f3577b34da6a3ce929d0e0e4736";
        providers.get("traced").on(token, "charge", EXECUTED_BUT_500);
        String id = api.pay(Api.payment("traced", token), "traceparent", "00-" + trace + "-00f067aa0ba902b7-01")
                .id();
        api.pay("{\"payment_method\": \"" + token + "\", \"amount\": " + token + "}");
        api.get("/v1/payments", "Authorization", "Bearer " + token);

        List<Spans.Span> spans = await().atMost(Api.PATIENCE)
                .until(
                        () -> Spans.in(collector.bodies()).stream()
                                .filter(span -> span.trace().equals(trace))
                                .toList(),
                        found -> found.stream().anyMatch(span -> span.name().contains("/v1/payments"))
                                && found.stream()
                                                .filter(span -> span.name().equals("provider call"))
                                                .count()
                                        == 4);
        assertThat(spans)
                .filteredOn(span -> span.name().equals("provider call"))
                .allMatch(span -> span.tags().get("payment_id").equals(id))
                .map(span -> span.tags().get("call"))
                .containsExactlyInAnyOrder("charge", "charge", "charge", "revert");
        String request = spans.stream()
                .filter(span -> span.name().contains("/v1/payments"))
                .findAny()
                .orElseThrow()
                .id();
        assertThat(spans)
                .filteredOn(span -> span.name().equals("operation work"))
                .isNotEmpty()
                .allMatch(span -> span.parent().equals(request));
        assertThat(lines("payment_id", id))
                .hasSize(3)
                .allMatch(line -> line.get("traceId").asString().equals(trace));
        assertThat(service.log() + collector.accepted() + scrape())
                .doesNotContain(
                        token,
                        Settings.apiKey("shop"),
                        Settings.password("viewer"),
                        Api.basic("viewer"),
                        FakeProvider.API_KEY,
                        FakeProvider.SECRET);
    }

    @Test
    @ResourceLock(DATABASE)
    void alertsAndMetricsOutliveTheDatabase() {
        var server = new TestDatabase(database.host(), database.port(), "postgres").jdbc();
        server.sql("alter database " + database.name() + " allow_connections false")
                .update();
        try {
            server.sql("select pg_terminate_backend(pid) from pg_stat_activity where datname = ?")
                    .param(database.name())
                    .query()
                    .listOfRows();

            fires("database_unavailable", "");
            assertThat(scrape()).contains("payonce_database_up 0.0");
            assertThat(read("/providers").json().get("data").size()).isEqualTo(providers.size());
            assertThat(read("/summary").text("current")).isEqualTo("false");
            assertThat(read("/payments").text("code")).isEqualTo("database_unavailable");
        } finally {
            server.sql("alter database " + database.name() + " allow_connections true")
                    .update();
        }
        ends("database_unavailable", "");
    }

    private void pay(String provider, int count) {
        for (int i = 0; i < count; i++) {
            assertThat(api.pay(Api.payment(provider, Api.token("tok"))).text("status"))
                    .isEqualTo("SUCCEEDED");
        }
    }

    private static void change(String payment, String assignments) {
        database.jdbc()
                .sql("update operation set " + assignments + " where id = ?::uuid")
                .param(payment.substring(4))
                .update();
    }

    private JsonNode fires(String type, String provider) {
        return alerts(until("/alerts", reply -> !alerts(reply, type, provider).isEmpty()), type, provider)
                .get(0);
    }

    private void ends(String type, String provider) {
        until("/alerts", reply -> alerts(reply, type, provider).isEmpty());
    }

    private static List<JsonNode> alerts(Reply reply, String type, String provider) {
        return reply.json()
                .get("data")
                .valueStream()
                .filter(alert -> alert.get("type").asString().equals(type)
                        && alert.get("provider").asString("").equals(provider))
                .toList();
    }

    /** The log's lines that have this field. One that is not JSON fails the test. */
    private static List<JsonNode> lines(String field, String value) {
        return service.log()
                .lines()
                .map(Api.JSON::readTree)
                .filter(line -> line.path(field).asString("").equals(value))
                .toList();
    }

    private String scrape() {
        return api.get("/actuator/prometheus", "Authorization", Api.basic("viewer"))
                .body();
    }

    private Reply read(String path) {
        return api.get("/v1/ops" + path, "Authorization", Api.basic("viewer"));
    }

    private Reply until(String path, Predicate<Reply> wanted) {
        return api.until("/v1/ops" + path, wanted, "Authorization", Api.basic("viewer"));
    }

    private void act(String path) {
        assertThat(api.post("/v1/ops" + path, "{}", "Authorization", Api.basic("admin"))
                        .status())
                .isEqualTo(200);
    }
}
