package benchmark;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;

/** A client that follows the docs: it repeats a request under its key until that is stored, and remembers what it was told. */
final class Shop implements Stub.Handler {

    static final long PRICE = 1999;
    static final long REFUND = 500;

    private static final int TILLS_PER_INSTANCE = 8;
    private static final long PAUSE_NANOS = 150_000_000;

    private final AtomicLong numbers = new AtomicLong();
    private final Queue<Order> orders = new ConcurrentLinkedQueue<>();
    private final Set<String> events = ConcurrentHashMap.newKeySet();
    private final Map<Server, NavigableSet<Long>> paidAt = new ConcurrentHashMap<>();
    private final List<Thread> tills = new ArrayList<>();
    private volatile boolean open = true;

    /** A request, with the first answer that said it was stored. */
    private record Sent(String path, String key, String body, String id, String status) {}

    /** {@code refund} is null if there was none. */
    private record Order(String token, Sent payment, Sent refund) {}

    void sellThrough(Server instance) {
        paidAt.put(instance, new ConcurrentSkipListSet<>());
        for (int i = 0; i < TILLS_PER_INSTANCE; i++) {
            tills.add(Stub.daemon(() -> {
                while (open) {
                    sell(instance, numbers.incrementAndGet());
                    LockSupport.parkNanos(PAUSE_NANOS);
                }
            }));
        }
    }

    /** Its webhook. */
    @Override
    public Stub.Reply answer(Wire.Message event) {
        String data = event.body().substring(event.body().indexOf("\"data\""));
        events.add(Wire.between(data, "\"id\":\"", "\"") + " "
                + event.member("type").replaceFirst(".*\\.", ""));
        return new Stub.Reply(200, "{}");
    }

    /** The longest that any instance went without a successful payment, in seconds, from this {@code nanoTime} until now. */
    double longestStallSince(long start) {
        long longest = 0;
        for (NavigableSet<Long> times : paidAt.values()) {
            long last = start;
            for (long time : times.tailSet(start)) {
                longest = Math.max(longest, time - last);
                last = time;
            }
            longest = Math.max(longest, System.nanoTime() - last);
        }
        return (double) longest / 1e9;
    }

    void close() throws InterruptedException {
        open = false;
        for (Thread till : tills) {
            till.join();
        }
    }

    /** Repeats every request, and returns each difference between the answers then and now, the events and the provider's books. */
    List<String> audit(Server instance, ForgetfulProvider provider) {
        var faults = new ArrayList<String>();
        int failed = 0;
        int refunds = 0;
        for (Order order : orders) {
            boolean paid = succeeded(instance, order.payment(), faults);
            boolean refunded = order.refund() != null && succeeded(instance, order.refund(), faults);
            long expected = (paid ? PRICE : 0) - (refunded ? REFUND : 0);
            if (provider.kept(order.token()) != expected) {
                faults.add("%s: the provider kept %d, not %d"
                        .formatted(order.payment().id(), provider.kept(order.token()), expected));
            }
            failed += paid ? 0 : 1;
            refunds += refunded ? 1 : 0;
        }
        Benchmark.print(
                "%d payments, of which %d failed; %d refunds; %d events",
                orders.size(), failed, refunds, events.size());
        return faults;
    }

    private boolean succeeded(Server instance, Sent first, List<String> faults) {
        Sent now = send(instance, first.path(), first.key(), first.body());
        boolean succeeded = now.status().equals("SUCCEEDED");
        if (!now.id().equals(first.id())
                || !isFinal(now)
                || (isFinal(first) && !first.status().equals(now.status()))) {
            faults.add("%s was %s, and is now %s %s".formatted(first.id(), first.status(), now.id(), now.status()));
        }
        if (events.contains(now.id() + " succeeded") != succeeded
                || events.contains(now.id() + " failed") == succeeded) {
            faults.add("%s is %s, and its events do not agree".formatted(now.id(), now.status()));
        }
        return succeeded;
    }

    private static boolean isFinal(Sent sent) {
        return sent.status().equals("SUCCEEDED") || sent.status().equals("FAILED");
    }

    private void sell(Server instance, long number) {
        String token = "tok_" + number;
        Sent payment = send(
                instance,
                "/v1/payments",
                "pay-" + number,
                "{\"amount\":%d,\"currency\":\"EUR\",\"payment_method\":\"%s\",\"order_id\":\"order-%d\"}"
                        .formatted(PRICE, token, number));
        Sent refund = null;
        if (payment.status().equals("SUCCEEDED")) {
            paidAt.get(instance).add(System.nanoTime());
            if (number % 5 == 0) {
                refund = send(
                        instance,
                        "/v1/payments/" + payment.id() + "/refunds",
                        "refund-" + number,
                        "{\"amount\":" + REFUND + "}");
            }
        }
        orders.add(new Order(token, payment, refund));
    }

    private static Sent send(Server instance, String path, String key, String body) {
        while (true) {
            try {
                Wire.Message reply = instance.call(
                        "POST", path, Server.AS_CLIENT + "Idempotency-Key: " + key + "\r\nPrefer: wait=1\r\n", body);
                if (reply.status() < 500) {
                    return new Sent(
                            path,
                            key,
                            body,
                            reply.member("id"),
                            reply.status() < 300 ? reply.member("status") : reply.member("code"));
                }
            } catch (IOException noAnswer) {
                // It is repeated.
            }
            LockSupport.parkNanos(PAUSE_NANOS);
        }
    }
}
