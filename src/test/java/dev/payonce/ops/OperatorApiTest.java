package dev.payonce.ops;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.awaitility.Awaitility.await;

import dev.payonce.testing.Api;
import dev.payonce.testing.Api.Reply;
import dev.payonce.testing.FakeProvider;
import dev.payonce.testing.Service;
import dev.payonce.testing.Settings;
import dev.payonce.testing.Sink;
import dev.payonce.testing.TestDatabase;
import java.util.Base64;
import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.springframework.boot.micrometer.tracing.opentelemetry.autoconfigure.SpanExporters;
import org.springframework.security.crypto.factory.PasswordEncoderFactories;
import tools.jackson.databind.JsonNode;

@Execution(ExecutionMode.CONCURRENT)
class OperatorApiTest {

    static final TestDatabase database = TestDatabase.create();

    /** Nothing here is repeated or polled unless an operator asks. */
    @AutoClose
    static final FakeProvider acme = new FakeProvider("acme");

    @AutoClose
    static final FakeProvider pausing = new FakeProvider("pausing");

    @AutoClose
    static final Sink hook = new Sink();

    @AutoClose
    static final Service service = new Service(new Settings(database)
            .provider(
                    acme,
                    "on-timeout=revert",
                    "timeout=3s",
                    "retry.max-attempts=1",
                    "poll.initial-delay=1h",
                    "poll.max-delay=1h")
            .provider(pausing, "timeout=10s")
            .with("payonce.clients.other.webhook.url", hook.url())
            .with("payonce.clients.other.webhook.secret", FakeProvider.SECRET)
            .with("payonce.clients.other.webhook.initial-delay", "100ms")
            .with("server.forward-headers-strategy", "native")
            .with(
                    "payonce.operators.hashed.password",
                    PasswordEncoderFactories.createDelegatingPasswordEncoder().encode(Settings.password("hashed"))));

    final Api api = service.api();
    final String token = Api.token("tok");

    @Test
    void aPaymentIsFoundByAnyClueAndShownWithAllThatIsUnderIt() {
        String key = Api.token("key");
        Reply paid = api.pay(Api.payment("acme", token).put("order_id", token), "Idempotency-Key", key);
        String refund = api.post("/v1/payments/" + paid.id() + "/refunds", "{\"amount\": 500}")
                .id();
        String reference = acme.calls(token, "charge").get(0).reference;

        for (String clue : List.of(
                paid.id(),
                token,
                key,
                reference,
                reference + "_void1",
                reference + "-confirm",
                paid.text("provider_id"),
                refund)) {
            assertThat(ids(read("/payments?q=" + clue))).as(clue).containsExactly(paid.id());
        }
        for (String filter : List.of("client=other", "provider=pausing", "status=FAILED", "attention=true")) {
            assertThat(ids(read("/payments?q=" + key + "&" + filter)))
                    .as(filter)
                    .isEmpty();
        }
        Reply file = read("/payments/" + paid.id());
        assertThat(List.of("client", "idempotency_key", "reference", "amount_refunded", "refunds/0/id"))
                .map(file::text)
                .containsExactly("shop", key, reference, "500", refund);
        assertThat(file.json().get("attention").isNull()).isTrue();
        assertThat(file.json().get("timeline").values())
                .map(item -> tuple(
                        item.get("operation_id").asString(),
                        item.at("/call/name").asString()))
                .containsExactly(tuple(paid.id(), "charge"), tuple(refund, "refund"));
    }

    @Test
    void aStuckPaymentIsRevertedAgain() {
        String path = stuck();
        assertThat(act(path + "/acknowledge", "{}").status()).isEqualTo(409);
        assertThat(acme.standing(token)).isOne();
        acme.heal(token);

        assertThat(act(path + "/revert", "{\"reason\": \"they are back\"}").status())
                .isEqualTo(200);

        Reply file = until(path, reply -> reply.text("status").equals("FAILED"));
        assertThat(acme.standing(token)).isZero();
        assertThat(file.text("attention")).isEmpty();
        assertThat(actions(file)).containsExactly("admin revert they are back");
    }

    @Test
    void aResolutionWaitsForTheWindowAndIsFinal() {
        String path = stuck();
        String verdict = "{\"status\": \"SUCCEEDED\", \"reason\": \"in the <b>portal</b>\"}";

        assertThat(act(path + "/resolve", verdict).text("detail")).contains("may still land");
        await().atMost(Api.PATIENCE).until(() -> act(path + "/resolve", verdict).status() == 200);

        assertThat(act(path + "/resolve", verdict.replace("SUCCEEDED", "FAILED"))
                        .status())
                .isEqualTo(409);
        Reply file = read(path);
        assertThat(api.get("/v1" + path).text("status")).isEqualTo("SUCCEEDED");
        assertThat(actions(file)).containsExactly("admin resolve in the <b>portal</b>");
    }

    @Test
    void aRefundsContradictionShowsOnItsPaymentUntilItIsAcknowledged() {
        String payment = api.pay(Api.payment("acme", token)).id();
        String refund = api.post("/v1/payments/" + payment + "/refunds", "{}").id();
        String path = "/payments/" + payment + "/refunds/" + refund;
        acme.entries(token, "refunds").get(0).put("status", "declined");

        assertThat(act(path + "/reconcile", "{}").id()).isEqualTo(refund);

        Reply listed = until(
                "/payments?attention=true&q=" + payment, reply -> !ids(reply).isEmpty());
        assertThat(listed.text("data/0/attention")).isEqualTo("contradiction");
        assertThat(listed.text("data/0/attention_on")).isEqualTo(refund);
        assertThat(act(path + "/revert", "{}").status()).isEqualTo(409);
        assertThat(act(path + "/acknowledge", "{\"attention\": \"notice\"}").status())
                .isEqualTo(409);
        assertThat(act(path + "/acknowledge", "{\"attention\": \"whim\"}").status())
                .isEqualTo(400);
        assertThat(act(path + "/acknowledge", "{\"attention\": \"contradiction\", \"reason\": \"told the shop\"}")
                        .status())
                .isEqualTo(200);
        Reply file = read("/payments/" + payment);
        assertThat(file.text("attention")).isEmpty();
        assertThat(actions(file)).containsExactly("admin reconcile ", "admin acknowledge told the shop");
    }

    @Test
    void aCaptureInDoubtIsResolvedUnderItsOwnPathOnly() {
        acme.on(token, "captures", FakeProvider.status(500));
        String payment =
                api.pay(Api.payment("acme", token).put("capture", "manual")).id();
        String stranger = api.pay(Api.payment("acme", Api.token("tok"))).id();
        String capture = api.post("/v1/payments/" + payment + "/captures", "{}", "Prefer", "respond-async")
                .id();
        String path = "/payments/" + payment + "/captures/" + capture;
        String verdict = "{\"status\": \"FAILED\", \"reason\": \"not in their books\"}";
        until(path, reply -> reply.text("status").equals("UNKNOWN"));
        assertThat(ids(read("/providers/acme/in-doubt"))).contains(capture).doesNotContain(payment);

        for (String wrong :
                List.of(path.replace(payment, stranger), path.replace("captures", "refunds"), "/payments/" + capture)) {
            assertThat(act(wrong + "/resolve", verdict).status()).as(wrong).isEqualTo(404);
        }
        await().atMost(Api.PATIENCE).until(() -> act(path + "/resolve", verdict).status() == 200);

        assertThat(read(path).text("failure/code")).isEqualTo("resolved_by_operator");
        assertThat(read("/payments/" + payment).text("amount_capturable")).isEqualTo("1999");
    }

    @Test
    void aPauseHoldsChargesButNotRefundsAndIsOnRecord() {
        String paid = api.pay(Api.payment("pausing", Api.token("tok"))).id();

        assertThat(act("/providers/pausing/pause", "{\"reason\": \"their incident\"}")
                        .text("paused"))
                .isEqualTo("true");
        assertThat(api.pay(Api.payment("pausing", token)).status()).isEqualTo(503);
        String queued = api.start(Api.payment("pausing", token));
        assertThat(api.post("/v1/payments/" + paid + "/refunds", "{}").text("status"))
                .isEqualTo("SUCCEEDED");
        assertThat(pausing.calls(token, "*")).isEmpty();
        act("/providers/pausing/resume", "{}");

        api.reaches(queued, "SUCCEEDED");
        assertThat(interventions("pausing")).containsExactly("admin resume ", "admin pause their incident");
    }

    @Test
    void undeliverableEventsAreListedAndResent() {
        String path = "/clients/other/undeliverable-events";
        hook.answerWith(500);
        for (int i = 0; i < 2; i++) {
            api.pay(Api.payment("acme", token), "Authorization", "Bearer " + Settings.apiKey("other"))
                    .id();
        }
        database.jdbc()
                .sql("update event set queued_at = now() - interval '4 days' where client = 'other'")
                .update();
        Reply listed = until(path, reply -> ids(reply).size() == 2);
        assertThat(listed.text("data/0/last_error")).isEqualTo("HTTP 500");
        until("/alerts", reply -> reply.body().contains("2 events could not be delivered to other"));
        hook.answerWith(200);

        String one = "{\"event_id\": \"" + ids(listed).get(0) + "\", \"reason\": \"mended\"}";
        assertThat(act(path + "/resend", one).text("queued")).isEqualTo("1");
        assertThat(act(path + "/resend", one).status()).isEqualTo(404);
        assertThat(ids(read(path))).containsExactly(ids(listed).get(1));
        assertThat(act(path + "/resend", "{}").text("queued")).isEqualTo("1");

        await().atMost(Api.PATIENCE).until(() -> ids(listed).stream().allMatch(hook.accepted()::contains));
        until("/alerts", reply -> !reply.body().contains("undeliverable_events"));
        assertThat(interventions("other")).containsExactly("admin resend ", "admin resend mended");
    }

    @Test
    void everyActionNeedsAnAdminAndJson() {
        String payment = "/payments/" + api.pay(Api.payment("acme", token)).id();
        String refund = payment + "/refunds/"
                + api.post("/v1" + payment + "/refunds", "{}").id();
        for (String action : List.of(
                payment + "/reconcile",
                payment + "/revert",
                payment + "/resolve",
                payment + "/acknowledge",
                refund + "/reconcile",
                refund + "/resolve",
                "/providers/acme/pause",
                "/providers/acme/resume",
                "/clients/other/undeliverable-events/resend")) {
            String path = "/v1/ops" + action;
            assertThat(api.post(path, "{}").status())
                    .as("a client's key at " + path)
                    .isEqualTo(401);
            assertThat(api.post(path, "{}", "Authorization", Api.basic("viewer"))
                            .status())
                    .as(path)
                    .isEqualTo(403);
            for (String type : List.of("", "text/plain", "application/x-www-form-urlencoded", "multipart/form-data")) {
                assertThat(api.post(path, "{}", "Authorization", Api.basic("admin"), "Content-Type", type)
                                .status())
                        .as(type + " at " + path)
                        .isEqualTo(415);
            }
        }
        assertThat(actions(read(payment))).isEmpty();
        assertThat(interventions("acme")).isEmpty();
        assertThat(api.get("/actuator/prometheus").status()).isEqualTo(401);
    }

    @Test
    void badInputIsNamed() {
        String resolve = "/payments/" + api.pay(Api.payment("acme", token)).id() + "/resolve";
        assertThat(List.of(
                        act(resolve, "{\"status\": \"FAILED\"}"),
                        act(resolve, "{\"status\": \"FAILED\", \"reason\": \" \"}"),
                        act(resolve, "{\"status\": \"UNKNOWN\", \"reason\": \"x\"}"),
                        act(resolve, "{\"reason\": \"x\"}"),
                        act("/providers/acme/pause", "{\"reason\": \"" + "x".repeat(1001) + "\"}"),
                        act("/providers/acme/pause", "{\"reason\": \"\\u0000\"}"),
                        act("/providers/acme/pause", "{\"why\": \"x\"}"),
                        read("/payments?status=LOST"),
                        read("/payments?attention=maybe"),
                        read("/payments?q=%00"),
                        read("/interventions?cursor=x"),
                        read("/providers/acme/series?minutes=61")))
                .map(reply -> reply.text("errors/0/field"))
                .containsExactly(
                        "reason",
                        "reason",
                        "status",
                        "status",
                        "reason",
                        "reason",
                        "why",
                        "status",
                        "attention",
                        "q",
                        "cursor",
                        "minutes");
        assertThat(List.of(
                        read("/payments/pay_1"),
                        read("/providers/nobody"),
                        read("/clients/nobody/undeliverable-events"),
                        act("/providers/nobody/pause", "{}"),
                        act("/clients/shop/undeliverable-events/resend", "{}")))
                .map(Reply::status)
                .containsExactly(404, 404, 404, 404, 409);
    }

    @Test
    void aGuesserIsSlowedAndTheOperatorIsNot() {
        String right = Api.basic("hashed");
        String wrong = "Basic " + Base64.getEncoder().encodeToString("hashed:not-the-password".getBytes(UTF_8));
        int tries = 0;
        while (tries < 30 && login(wrong, "192.0.2.1").status() == 401) {
            tries++;
        }

        assertThat(tries).isBetween(10, 15);
        await().atMost(Api.PATIENCE)
                .until(() -> login(wrong, "192.0.2.1").status() == 429
                        && login(right, "192.0.2.1").status() == 429);
        assertThat(login(right, "192.0.2.2").status()).isEqualTo(200);
        assertThat(login(wrong, "192.0.2.2").status()).isEqualTo(401);
        assertThat(login(Api.basic("viewer"), "192.0.2.1").status()).isEqualTo(200);
    }

    @Test
    void noTracesAreExportedByDefault() {
        assertThat(service.bean(SpanExporters.class).list()).isEmpty();
    }

    /** The address is only what a proxy would report; the request goes to the service under test. */
    private Reply login(String credentials, String address) {
        return api.get("/v1/ops/alerts", "Authorization", credentials, "X-Forwarded-For", address);
    }

    /** A charge that stands at the provider, which answers it and its reverts with errors. */
    private String stuck() {
        acme.on(token, "revert", FakeProvider.status(500)).on(token, "charge", call -> {
            call.execute();
            call.reply(500, "{}");
        });
        String path = "/payments/" + api.start(Api.payment("acme", token));
        until(path, reply -> reply.text("attention").equals("revert_failed"));
        return path;
    }

    private Reply read(String path) {
        return api.get("/v1/ops" + path, "Authorization", Api.basic("viewer"));
    }

    private Reply until(String path, Predicate<Reply> wanted) {
        return api.until("/v1/ops" + path, wanted, "Authorization", Api.basic("viewer"));
    }

    private Reply act(String path, String body) {
        return api.post("/v1/ops" + path, body, "Authorization", Api.basic("admin"));
    }

    private List<String> interventions(String subject) {
        return read("/interventions")
                .json()
                .get("data")
                .valueStream()
                .filter(row -> row.get("subject").asString().equals(subject))
                .map(row -> told(row, "reason"))
                .toList();
    }

    private static List<String> actions(Reply file) {
        return file.json()
                .get("timeline")
                .valueStream()
                .filter(item -> item.hasNonNull("actor"))
                .map(item -> told(item, "note"))
                .toList();
    }

    private static String told(JsonNode row, String why) {
        return row.get("actor").asString() + " " + row.get("action").asString() + " "
                + row.get(why).asString("");
    }

    private static List<String> ids(Reply list) {
        return list.json()
                .get("data")
                .valueStream()
                .map(row -> row.get("id").asString())
                .toList();
    }
}
