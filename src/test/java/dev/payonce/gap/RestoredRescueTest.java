package dev.payonce.gap;

import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.testing.Api;
import dev.payonce.testing.FakeProvider;
import dev.payonce.testing.Service;
import dev.payonce.testing.Settings;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** Point-in-time recovery to before two sales were rescued: one then in its first call, and one not yet asked for. */
@Execution(ExecutionMode.CONCURRENT)
class RestoredRescueTest {

    private final String open = Api.token("tok");
    private final String lost = Api.token("tok");

    @Test
    void eachIsFoundAtItsSecondProviderAndNotChargedAgain() throws Exception {
        var gate = new CountDownLatch(1);
        try (var first = new FakeProvider("first");
                var strict = new StrictProvider();
                Postgres original = Postgres.create();
                Postgres backup = original.backUp()) {
            first.on("*", "charge", FakeProvider.after(gate, FakeProvider.declining("91")));
            Settings settings = Postgres.settings(original)
                    .provider(first, "timeout=4s", "late-arrival-window=1s")
                    .provider(strict.provider, "idempotent=false", "timeout=4s", "late-arrival-window=1s")
                    .with("payonce.routing.rules[0].name", "all")
                    .with("payonce.routing.rules[0].order", "first,strict");
            try (var service = new Service(settings)) {
                service.api()
                        .pay(request(open), "Idempotency-Key", open, "Prefer", "respond-async")
                        .id();
                first.awaitCalls(open, "charge", 1);
                original.markRestorePoint();
                gate.countDown();
                payBoth(service.api());
            }
            original.crash();

            try (Postgres restored = backup.recoverFrom(original);
                    var service = new Service(settings)) {
                payBoth(service.api());
                assertThat(restored.database()
                                .jdbc()
                                .sql("select provider from operation where kind = 'ATTEMPT'")
                                .query(String.class)
                                .list())
                        .containsExactly("first", "first");
            }
            assertThat(List.of(open, lost))
                    .allSatisfy(token -> assertThat(strict.movements(token)).containsExactly("charge"));
        }
    }

    private void payBoth(Api api) {
        for (String token : List.of(open, lost)) {
            var payment = api.pay(request(token), "Idempotency-Key", token, "Prefer", "wait=40");
            assertThat(payment.gist() + " " + payment.text("provider")).isEqualTo("201 SUCCEEDED strict");
        }
    }

    private static Object request(String token) {
        return Api.candidates("first", token, "strict", token);
    }
}
