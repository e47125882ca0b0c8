package benchmark;

import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.time.Duration;
import java.util.Base64;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;

/** The load that a shop really sends: each payment has an order id and metadata, and its event is delivered to a webhook. */
final class Orders {

    private static final String API_KEY = "sk_orders_0123456789";
    private static final String BODY = """
            {"amount":1999,"currency":"EUR","payment_method":"tok_ok","order_id":"order-%d",\
            "metadata":{"cart":"%s","channel":"web"}}""";

    private final AtomicLong numbers = new AtomicLong();
    private final AtomicLong delivered = new AtomicLong();
    private final Stub webhook;

    Orders(Rig rig) throws IOException {
        this.webhook = rig.stub(event -> {
            delivered.incrementAndGet();
            return new Stub.Reply(200, "{}");
        });
    }

    /** Of the client that sends them. */
    String[] settings() {
        return new String[] {
            "payonce.clients.orders.api-keys=" + API_KEY,
            "payonce.clients.orders.webhook.url=" + webhook.url(),
            "payonce.clients.orders.webhook.secret=whsec_" + Base64.getEncoder().encodeToString(new byte[32])
        };
    }

    Load.Result toFloor(Load load, int seconds) throws IOException, InterruptedException {
        return load.sending(
                        "Authorization: Bearer " + API_KEY + "\r\n",
                        () -> BODY.formatted(numbers.incrementAndGet(), UUID.randomUUID()))
                .run(seconds);
    }

    /** The time runs until the last event has arrived. */
    Load.Result toPayonce(Load load, int seconds) throws IOException, InterruptedException {
        long start = System.nanoTime();
        long before = delivered.get();
        Load.Result sent = toFloor(load, seconds);
        await().pollInterval(Duration.ofMillis(10))
                .atMost(Duration.ofMinutes(2))
                .until(() -> delivered.get() - before >= sent.succeeded());
        return new Load.Result(sent.micros(), sent.others(), (double) (System.nanoTime() - start) / 1e9);
    }
}
