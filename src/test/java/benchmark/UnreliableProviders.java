package benchmark;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.payonce.provider.adyen.FakeAdyen;
import dev.payonce.provider.contract.Fault;
import dev.payonce.provider.contract.SimulatedProvider.Webhook;
import dev.payonce.provider.rest.SimulatedRestProvider;
import dev.payonce.provider.stripe.FakeStripe;
import dev.payonce.testing.BusyProvider;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The three adapters' fakes. They fail 3% of calls, and send every webhook until it is taken, some late and some twice. */
final class UnreliableProviders implements AutoCloseable {

    private static final int TIMEOUT_MILLIS = 3_000;
    private static final int MOST_UNSENT = 5_000;

    final List<BusyProvider> all =
            List.of(new SimulatedRestProvider(), new FakeStripe("stripe"), new FakeAdyen("adyen"));
    final Tally faults = new Tally();

    private final ScheduledExecutorService senders = Executors.newScheduledThreadPool(32);
    private final AtomicInteger unsent = new AtomicInteger();
    private final Random random;

    UnreliableProviders(long seed) {
        this.random = new Random(seed);
    }

    /** The window is longer than any freeze, so the promises' assumptions hold and no contradiction is excused. */
    List<String> arguments() {
        return all.stream()
                .flatMap(provider -> Stream.concat(
                                provider.settings().stream(),
                                Stream.of("timeout=" + TIMEOUT_MILLIS + "ms", "late-arrival-window=20s"))
                        .map(setting -> "--payonce.providers." + provider.name() + "." + setting))
                .toList();
    }

    void serve(Fleet fleet) {
        for (BusyProvider provider : all) {
            provider.onEvery(route -> arrival -> {
                try {
                    draw().play(arrival);
                } finally {
                    provider.takeWebhooks(route.token()).forEach(webhook -> publish(fleet, provider, webhook));
                }
            });
        }
    }

    /** Holds new sales back while webhooks pile up, which would use up memory and outlive their signatures. */
    void awaitRoom() throws InterruptedException {
        for (int waits = 0; unsent.get() > MOST_UNSENT; waits++) {
            if (waits == 3_000) {
                throw new IllegalStateException(unsent + " webhooks are not being taken");
            }
            Thread.sleep(100);
        }
    }

    int unsentWebhooks() {
        return unsent.get();
    }

    @Override
    public void close() {
        senders.shutdownNow();
        all.forEach(BusyProvider::close);
    }

    private Fault draw() {
        int draw = random.nextInt(1000);
        if (draw < 9) {
            faults.add("lost requests");
            return Fault.LOST_REQUEST;
        } else if (draw < 18) {
            faults.add("lost answers");
            return Fault.LOST_ANSWER;
        } else if (draw < 27) {
            faults.add("500s after executing");
            return arrival -> {
                arrival.execute();
                arrival.reply(500, "{}");
            };
        } else if (draw < 30) {
            faults.add("requests that landed after their timeout");
            return arrival -> {
                Thread.sleep(TIMEOUT_MILLIS + 1_000);
                arrival.execute();
            };
        }
        return Fault.NONE;
    }

    private void publish(Fleet fleet, BusyProvider provider, Webhook webhook) {
        boolean late = random.nextInt(10) == 0;
        if (late) {
            faults.add("late webhooks");
        }
        send(fleet, provider, webhook, random.nextInt(late ? 15_000 : 100));
        if (random.nextInt(10) == 0) {
            faults.add("repeated webhooks");
            send(fleet, provider, webhook, random.nextInt(15_000));
        }
    }

    private void send(Fleet fleet, BusyProvider provider, Webhook webhook, long delayMillis) {
        unsent.incrementAndGet();
        Runnable attempt = () -> {
            if (!isTaken(fleet, provider, webhook)) {
                send(fleet, provider, webhook, 2_000);
            }
            unsent.decrementAndGet();
        };
        var unused = senders.schedule(attempt, delayMillis, MILLISECONDS);
    }

    private static boolean isTaken(Fleet fleet, BusyProvider provider, Webhook webhook) {
        String headers = webhook.headers().entrySet().stream()
                .map(header -> header.getKey() + ": " + header.getValue() + "\r\n")
                .collect(Collectors.joining());
        try {
            return fleet.post("/v1/webhooks/" + provider.name(), headers, webhook.body())
                            .status()
                    < 300;
        } catch (IOException noAnswer) {
            return false;
        }
    }
}
