package dev.payonce.operation.store;

import static com.github.tomakehurst.wiremock.core.WireMockConfiguration.wireMockConfig;
import static dev.payonce.testing.FakeProvider.FAILS_AFTER_EXECUTING;
import static dev.payonce.testing.FakeProvider.status;
import static dev.payonce.testing.Waits.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.github.tomakehurst.wiremock.WireMockServer;
import com.github.tomakehurst.wiremock.client.WireMock;
import dev.payonce.engine.Engine;
import dev.payonce.machine.Input;
import dev.payonce.machine.Status;
import dev.payonce.operation.Operation;
import dev.payonce.provider.guard.ProviderControls;
import dev.payonce.provider.guard.Providers;
import dev.payonce.testing.Api;
import dev.payonce.testing.FakeProvider;
import dev.payonce.testing.Service;
import dev.payonce.testing.Settings;
import dev.payonce.testing.TestDatabase;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.node.ObjectNode;

/** Writes a release's dump for {@link DumpTest}. It runs only when named; see docs/contributing/testing.md. */
class MakeDump {

    @AutoClose
    final FakeProvider acme = new FakeProvider("acme");

    @AutoClose
    final FakeProvider paused = new FakeProvider("paused");

    @AutoClose("stop")
    final WireMockServer endpoint =
            new WireMockServer(wireMockConfig().bindAddress("127.0.0.1").dynamicPort());

    private final TestDatabase database = TestDatabase.create();
    private final JdbcClient jdbc = database.jdbc();

    @Test
    void write() throws Exception {
        Path file = Path.of(
                "src/test/resources/dumps",
                Objects.requireNonNull(System.getProperty("release"), "-Drelease") + ".sql");
        endpoint.start();
        endpoint.stubFor(WireMock.post("/").willReturn(WireMock.ok()));
        endpoint.stubFor(WireMock.post("/")
                .withRequestBody(WireMock.containing(".failed"))
                .willReturn(WireMock.serverError()));
        String[] slow = {"timeout=30s", "poll.initial-delay=1h", "poll.max-delay=2h"};
        var gate = new CountDownLatch(1);
        try (var service = new Service(new Settings(database)
                .provider(acme, slow)
                .provider(paused, slow)
                .with("payonce.clients.shop.webhook.url", "http://127.0.0.1:" + endpoint.port() + "/")
                .with("payonce.clients.shop.webhook.secret", FakeProvider.SECRET))) {
            service.bean(ProviderControls.class)
                    .setPaused(service.bean(Providers.class).get("paused"), true);
            everyKindInEveryStatus(service.api());
            specialCases(service);
            acme.on("in_flight", "charge", FakeProvider.after(gate, FakeProvider.Call::answer));
            service.api().start(Api.payment("acme", "in_flight"));
            acme.awaitCalls("in_flight", "charge", 1);

            Files.createDirectories(file.getParent());
            Files.writeString(file, SqlDump.of(database));
            gate.countDown();
        }
        assertThat(file).content().contains("REVERT_FAILED", "UNDELIVERABLE", "DELIVERED");
    }

    private void everyKindInEveryStatus(Api api) {
        Map<Status, FakeProvider.Script> scripts = Map.of(
                Status.SUCCEEDED,
                FakeProvider.Call::answer,
                Status.FAILED,
                call -> call.reply(200, call.execute().put("status", "declined").put("decline_code", "no")),
                Status.PENDING,
                call -> call.reply(200, call.execute().put("status", "pending")),
                Status.UNKNOWN,
                FAILS_AFTER_EXECUTING);
        for (String kind : List.of("charge", "refunds", "captures", "cancellations")) {
            for (Status status : Status.values()) {
                String token = kind + "_" + status;
                acme.on(token, kind, scripts.get(status)).on(token, "revert", status(500));
                ObjectNode payment = Api.payment("acme", token)
                        .put("order_id", token)
                        .put("capture", kind.startsWith("ca") ? "manual" : "automatic");
                var reply = kind.equals("charge")
                        ? api.pay(payment, "Prefer", "wait=0")
                        : api.post(api.pay(payment).header("Location") + "/" + kind, "{}", "Prefer", "wait=0");
                api.until(
                        reply.header("Location"),
                        now -> now.text("status").equals(status.name())
                                && now.json().get("version").asInt() > 1);
            }
        }
        acme.awaitCalls("charge_UNKNOWN", "revert", 4);
    }

    private void specialCases(Service service) {
        Api api = service.api();
        ObjectNode full = Api.payment("paused", "first")
                .put("customer", "cus_1")
                .put("description", "Zwei Plätze, 'Loge' 🎟")
                .put("expires_in", 90)
                .put("customer_present", false)
                .put("return_url", "https://shop.example/done")
                .put("order_id", "shared")
                .put("allow_duplicate_order", true);
        full.putObject("metadata").put("seat", "14C");
        full.putObject("browser")
                .put("accept_header", "text/html")
                .put("user_agent", "Mozilla/5.0")
                .put("language", "nl-NL")
                .put("color_depth", 24)
                .put("screen_height", 723)
                .put("screen_width", 1536)
                .put("time_zone_offset", -60)
                .put("java_enabled", false)
                .put("origin", "https://shop.example")
                .put("ip_address", "192.0.2.1");
        full.putArray("fallbacks")
                .addObject()
                .put("provider", "acme")
                .put("payment_method", "fallback")
                .put("customer", "cus_2");
        api.pay(full, "Authorization", Api.bearer("other"));
        api.start(Api.payment("paused", "queued"));

        acme.on(
                "challenged",
                "charge",
                call -> call.reply(
                        200, call.execute().put("status", "pending").put("redirect_url", "https://bank.example/3ds")));
        api.pay(Api.payment("acme", "challenged"));
        acme.on("reverted", "charge", FAILS_AFTER_EXECUTING);
        String reverted = api.pay(Api.payment("acme", "reverted")).id();
        Operation row = service.stored(reverted);
        service.bean(Engine.class).act(row, new Input.Reconcile(), "admin", "The customer called.");

        String refund = api.post(api.pay(Api.payment("acme", "contradicted")).header("Location") + "/refunds", "{}")
                .header("Location");
        acme.notify(api, acme.entry("contradicted", "refunds").put("status", "declined"));
        api.until(refund, now -> !now.text("contradiction/code").isEmpty());

        jdbc.sql(
                        "update event set queued_at = queued_at - interval '3 days', deliver_at = now() where type = 'refund.failed'")
                .update();
        eventually(() -> assertThat(jdbc.sql("select delivery from event")
                        .query(String.class)
                        .list())
                .contains("UNDELIVERABLE"));
        api.get("/v1/events?limit=5");
    }
}
