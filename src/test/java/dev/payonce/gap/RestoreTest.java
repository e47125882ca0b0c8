package dev.payonce.gap;

import static dev.payonce.testing.Waits.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.testing.Api;
import dev.payonce.testing.Erasing;
import dev.payonce.testing.FakeProvider;
import dev.payonce.testing.Service;
import dev.payonce.testing.Settings;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Point-in-time recovery to a moment when work was queued that has since been done. Nobody does anything by hand. */
@Execution(ExecutionMode.CONCURRENT)
class RestoreTest {

    private static final String[] ADMIN = {"Authorization", Api.basic("admin")};

    private final StrictProvider strict = new StrictProvider();
    private final FeedReader reader = new FeedReader();
    private final List<String> charged = tokens();
    private final List<String> refunded = tokens();
    private final String lost = Api.token("tok");
    /** What was queued at the restore point: each id, with its path under /v1/payments. */
    private final Map<String, String> queued = new HashMap<>();

    private final Map<String, String> successEvents = new HashMap<>();
    private final Map<String, Long> versions = new HashMap<>();

    /** A payment that is erased after the restore point. */
    private String erased;

    @Test
    void nothingIsPaidTwiceOrCalledFailedHoweverLateTheRestore() throws Exception {
        try (strict;
                Postgres original = Postgres.create();
                Postgres backup = original.backUp()) {
            Settings settings = Postgres.settings(original)
                    .provider(
                            strict.provider,
                            "idempotent=false",
                            "retry.max-attempts=10",
                            "timeout=3s",
                            "late-arrival-window=1s");
            try (var service = new Service(settings)) {
                erased = service.api()
                        .pay(Api.payment("strict", Api.token("tok")).put("description", "For Kim"))
                        .id();
                queue(service.api());
                original.markRestorePoint();
                new Erasing(service).erase("payment_id", erased);
                finish(service.api());
            }
            original.crash();

            for (Duration later : List.of(Duration.ZERO, Duration.ofHours(2), Duration.ofHours(25))) {
                try (Postgres restored = backup.recoverFrom(original)) {
                    restored.database()
                            .withClockShifted(later)
                            .jdbc()
                            .sql("grant usage on schema shifted to public")
                            .update();
                    try (var service = new Service(settings)) {
                        check(service.api());
                        if (later.isZero()) {
                            eraseAgain(service);
                            checkApprovals(service.api());
                        }
                    }
                }
            }
        }
    }

    /** Those that were paid before the restore point, queued at it, and lost after it. */
    private void checkApprovals(Api api) {
        String paid = String.valueOf(1 + refunded.size() + charged.size() + 1);
        var counts =
                api.until("/v1/ops/approvals", reply -> reply.each("payments").contains(paid), ADMIN);
        assertThat(counts.each("approved")).containsExactly(paid);
    }

    private void queue(Api api) {
        var payments = refunded.stream()
                .map(token -> api.pay(Api.payment("strict", token)).id())
                .toList();
        api.post("/v1/ops/providers/strict/pause", "{}", ADMIN);
        for (String token : charged) {
            String id = api.start(Api.payment("strict", token));
            queued.put(id, id);
        }
        // A pause does not hold refunds, but a provider that asks us to wait does.
        refunded.forEach(token -> strict.provider.on(token, "refunds", FakeProvider.status(429, "Retry-After", "2")));
        for (String payment : payments) {
            String id = api.post("/v1/payments/" + payment + "/refunds", "{\"amount\":500}", "Prefer", "respond-async")
                    .id();
            queued.put(id, payment + "/refunds/" + id);
            api.until(
                    "/v1/ops/providers/strict",
                    reply -> !reply.text("held_until").isEmpty(),
                    ADMIN);
        }
    }

    private void finish(Api api) {
        refunded.forEach(strict.provider::heal);
        api.post("/v1/ops/providers/strict/resume", "{}", ADMIN);
        queued.values().forEach(path -> api.reaches(path, "SUCCEEDED"));
        assertThat(payAndRefundUnderLostKeys(api)).containsExactly("201 SUCCEEDED", "201 SUCCEEDED");
        tellOfRefundAndDispute(api, 1, "inquiry");
        tellOfRefundAndDispute(api, 2, "won");
        for (JsonNode event : reader.read(api)) {
            String id = event.at("/data/id").asString();
            successEvents.put(id, event.path("id").asString());
            versions.put(id, event.at("/data/version").asLong());
        }
    }

    private void check(Api api) {
        // The restored database still has the provider paused.
        queued.values().forEach(path -> api.reaches(path, "SUCCEEDED"));
        api.post("/v1/ops/providers/strict/resume", "{}", ADMIN);
        assertThat(payAndRefundUnderLostKeys(api)).containsExactly("201 SUCCEEDED", "201 SUCCEEDED");

        assertThat(charged)
                .allSatisfy(token -> assertThat(strict.movements(token)).containsExactly("charge"));
        assertThat(Stream.concat(refunded.stream(), Stream.of(lost)))
                .allSatisfy(token -> assertThat(strict.movements(token)).containsExactly("charge", "refunds"));

        var announced = new ArrayList<String>();
        for (JsonNode event : reader.read(api)) {
            String id = event.at("/data/id").asString();
            assertThat(event.path("type").asString()).endsWith(".succeeded");
            assertThat(event.path("id").asString()).isEqualTo(successEvents.get(id));
            if (queued.containsKey(id)) {
                long version = event.at("/data/version").asLong();
                assertThat(version).isGreaterThan(versions.put(id, version));
                announced.add(id);
            }
        }
        assertThat(announced).containsExactlyInAnyOrderElementsOf(queued.keySet());
        eventually(
                () -> assertThat(api.get("/v1/ops/alerts", ADMIN).each("type")).contains("history_gap"));

        tellOfRefundAndDispute(api, 3, "lost");
        assertThat(reader.read(api))
                .satisfiesExactly(
                        refund -> assertThat(refund.path("id").asString())
                                .isEqualTo(
                                        successEvents.get(refund.at("/data/id").asString())),
                        dispute -> {
                            assertThat(dispute.at("/data/version").asLong())
                                    .isGreaterThan(
                                            versions.get(dispute.at("/data/id").asString()));
                            assertThat(successEvents)
                                    .doesNotContainValue(dispute.path("id").asString());
                        });
    }

    private void eraseAgain(Service service) {
        assertThat(service.stored(erased).origin().request().description()).isEqualTo("For Kim");

        new Erasing(service).erase("payment_id", erased);

        assertThat(new Erasing(service).columnsWith("For Kim")).isEmpty();
        assertThat(service.stored(erased).version())
                .isGreaterThanOrEqualTo(service.bean(Gaps.class).versionFloor());
        assertThat(service.stored(erased).state().reverts().unrecorded())
                .as("it has heard of the gap")
                .isTrue();
    }

    /** Both were made at the provider, on a payment that is older than the restore point. */
    private void tellOfRefundAndDispute(Api api, int version, String status) {
        ObjectNode news = Api.JSON
                .createObjectNode()
                .put("id", "outside")
                .put("amount", 100)
                .put("currency", "EUR")
                .set(
                        "charge",
                        strict.provider
                                .calls(refunded.get(0), "charge")
                                .get(0)
                                .body
                                .get("reference"));
        strict.provider.notify(api, news.put("kind", "refund").put("status", "succeeded"));
        strict.provider.notify(
                api, "dispute.updated", news.put("version", version).put("status", status));
    }

    private List<String> payAndRefundUnderLostKeys(Api api) {
        var payment = api.pay(Api.payment("strict", lost), "Idempotency-Key", "lost-payment", "Prefer", "wait=30");
        var refund = api.post(
                "/v1/payments/" + payment.id() + "/refunds",
                "{\"amount\":500}",
                "Idempotency-Key",
                "lost-refund",
                "Prefer",
                "wait=30");
        return List.of(payment.gist(), refund.gist());
    }

    private static List<String> tokens() {
        return Stream.generate(() -> Api.token("tok")).limit(5).toList();
    }
}
