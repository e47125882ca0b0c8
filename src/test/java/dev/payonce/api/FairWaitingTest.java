package dev.payonce.api;

import static dev.payonce.testing.Waits.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.testing.Api;
import dev.payonce.testing.FakeProvider;
import dev.payonce.testing.Service;
import dev.payonce.testing.Settings;
import dev.payonce.testing.TestDatabase;
import dev.payonce.testing.Together;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** One provider or client asks for more places to wait than there are, and the others still get theirs. */
class FairWaitingTest {

    private static final int PLACES = 30;
    private static final int CROWD = 40;
    private static final int OTHERS = 8;

    @AutoClose
    static final FakeProvider slow = new FakeProvider("slow");

    @AutoClose
    static final FakeProvider healthy = new FakeProvider("healthy");

    @AutoClose
    static final Service service = new Service(new Settings(TestDatabase.create())
            .provider(slow, "timeout=20s", "poll.initial-delay=1h", "poll.max-delay=2h")
            .provider(healthy, "timeout=20s")
            .with("payonce.max-waiting", PLACES));

    private final Api api = service.api();
    private final String token = Api.token("tok");

    @Test
    void aProviderThatAnswersPendingLeavesPlacesForAHealthyOne() {
        slow.on(token, "charge", call -> call.reply(200, call.execute().put("status", "pending")));
        var crowd = crowd(() -> api.pay(Api.payment("slow", token), "Prefer", "wait=60"));
        slow.awaitCalls(token, "charge", CROWD);

        assertThat(payTogether("shop")).containsOnly("201 SUCCEEDED");

        slow.entries(token, "charge").forEach(entry -> slow.notify(api, entry.put("status", "succeeded")));
        assertThat(crowd).map(reply -> reply.join().gist()).containsOnly("202 PENDING", "201 SUCCEEDED");
        assertThat(slow.standing(token)).isEqualTo(CROWD);
    }

    @Test
    void oneClientsWaitingReadsLeavePlacesForAnother() {
        String held = Api.token("tok");
        var gate = new CountDownLatch(1);
        healthy.on(held, "charge", FakeProvider.after(gate, FakeProvider.Call::answer));
        String id = api.start(Api.payment("healthy", held));
        var crowd = crowd(() -> api.get("/v1/payments/" + id, "Prefer", "wait=60"));

        assertThat(payTogether("other")).containsOnly("201 SUCCEEDED");

        gate.countDown();
        assertThat(crowd).map(reply -> reply.join().gist()).containsOnly("200 PENDING", "200 SUCCEEDED");
    }

    /** Returns once all have a place or an answer. One client and provider may have all places but one. */
    private static List<CompletableFuture<Api.Reply>> crowd(Callable<Api.Reply> request) {
        var crowd =
                IntStream.range(0, CROWD).mapToObj(i -> Together.start(request)).toList();
        eventually(() -> assertThat(crowd).filteredOn(reply -> !reply.isDone()).hasSizeLessThan(PLACES));
        return crowd;
    }

    /** Their calls are held until all have begun, so that each needs a place of its own. */
    private List<String> payTogether(String client) {
        var gate = new CountDownLatch(1);
        healthy.on(token, "charge", FakeProvider.after(gate, FakeProvider.Call::answer));
        var replies = Together.start(() -> Together.race(
                OTHERS, i -> api.pay(Api.payment("healthy", token), "Authorization", Api.bearer(client))));
        healthy.awaitCalls(token, "charge", OTHERS);
        gate.countDown();
        return replies.join().stream().map(Api.Reply::gist).toList();
    }
}
