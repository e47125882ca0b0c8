package dev.payonce.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.operation.OperationId;
import dev.payonce.testing.Api;
import dev.payonce.testing.FakeProvider;
import dev.payonce.testing.Service;
import dev.payonce.testing.Settings;
import dev.payonce.testing.TestDatabase;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import tools.jackson.databind.node.ObjectNode;

/** A restart with fewer providers than the queued payments name. */
@Execution(ExecutionMode.CONCURRENT)
class RemovedProviderTest {

    @Test
    void aChargeThatWasNeverSentFailsAndOneWithAFallbackMovesOn() throws Exception {
        var database = TestDatabase.create();
        try (var acme = new FakeProvider("acme");
                var gone = new FakeProvider("gone")) {
            acme.on("refused", "charge", FakeProvider.status(429));
            String noFallbackLeft;
            String nowhere;
            String movesOn;
            try (var before = new Service(new Settings(database).provider(acme).provider(gone))) {
                Api api = before.api();
                List.of("acme", "gone")
                        .forEach(name -> api.post(
                                "/v1/ops/providers/" + name + "/pause", "{}", "Authorization", Api.basic("admin")));
                noFallbackLeft = api.start(withFallback("acme", "refused", "gone"));
                movesOn = api.start(withFallback("gone", "moving", "acme"));
                nowhere = api.start(Api.payment("gone", "stuck").put("expires_in", 3));
            }
            database.jdbc()
                    .sql("update provider_presence set seen_at = seen_at - interval '1 minute'")
                    .update();

            try (var after = new Service(new Settings(database).provider(acme))) {
                Api api = after.api();
                api.post("/v1/ops/providers/acme/resume", "{}", "Authorization", Api.basic("admin"));

                assertThat(api.reaches(noFallbackLeft, "FAILED").text("failure/code"))
                        .isEqualTo("provider_unavailable");
                assertThat(api.reaches(nowhere, "FAILED").text("failure/code")).isEqualTo("expired");
                assertThat(api.reaches(movesOn, "SUCCEEDED").text("provider")).isEqualTo("acme");
                assertThat(api.get("/v1/ops/payments/" + movesOn, "Authorization", Api.basic("admin"))
                                .json()
                                .path("provider_attempts")
                                .valueStream()
                                .map(attempt -> Stream.of("id", "provider", "payment_method", "status")
                                        .map(name -> attempt.path(name).asString())
                                        .toList()))
                        .containsExactly(
                                List.of(
                                        OperationId.parse(movesOn)
                                                .orElseThrow()
                                                .attemptAt("gone")
                                                .toString(),
                                        "gone",
                                        "moving",
                                        "FAILED"),
                                List.of(
                                        OperationId.parse(movesOn)
                                                .orElseThrow()
                                                .attemptAt("acme")
                                                .toString(),
                                        "acme",
                                        "moving",
                                        "SUCCEEDED"));
                assertThat(acme.standing("refused")).isZero();
                assertThat(acme.standing("moving")).isOne();
                assertThat(gone.calls("*", "*")).isEmpty();
            }
        }
    }

    private static ObjectNode withFallback(String provider, String token, String fallback) {
        ObjectNode payment = Api.payment(provider, token);
        payment.putArray("fallbacks").addObject().put("provider", fallback).put("payment_method", token);
        return payment;
    }
}
