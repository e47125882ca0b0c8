package benchmark;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.payonce.provider.adyen.FakeAdyen;
import dev.payonce.provider.contract.FakeServer.Route;
import dev.payonce.provider.contract.Fault;
import dev.payonce.provider.contract.SimulatedProvider.Step;
import dev.payonce.provider.contract.SimulatedProvider.Webhook;
import dev.payonce.provider.rest.SimulatedRestProvider;
import dev.payonce.provider.stripe.FakeStripe;
import dev.payonce.testing.BusyProvider;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The three adapters' fakes. They fail 2% of calls. A webhook is sent until it is taken, at times late or twice. Most of those
 * that only repeat a call's answer are left out, since they would take more processor time than the payments.
 */
final class UnreliableProviders implements AutoCloseable {

    private static final int TIMEOUT_MILLIS = 3_000;

    final List<BusyProvider> all =
            List.of(new SimulatedRestProvider(), new FakeStripe("stripe"), new FakeAdyen("adyen"));
    final Tally faults = new Tally();
    final Tally calls = new Tally();
    final Tally webhooks = new Tally();

    private final ScheduledExecutorService senders = Executors.newScheduledThreadPool(32);
    private final AtomicInteger unsent = new AtomicInteger();
    private final Set<String> troubledTokens = ConcurrentHashMap.newKeySet();
    private final Set<Route> silentFrom = ConcurrentHashMap.newKeySet();
    private final Map<String, Mishap> silences = new ConcurrentHashMap<>();
    private final Random random;
    private final Journal journal;
    private volatile long everyWebhookUntil;

    /** What can become of a call, and how often in 1,000. */
    @SuppressWarnings("ImmutableEnumChecker") // these faults keep no state
    private enum Mishap {
        LOST_REQUEST("lost requests", 6, Fault.LOST_REQUEST),
        LOST_ANSWER("lost answers", 6, Fault.LOST_ANSWER),
        ERROR("500s after executing", 6, arrival -> {
            arrival.execute();
            arrival.reply(500, "{}");
        }),
        LATE("late landings", 2, arrival -> {
            Thread.sleep(TIMEOUT_MILLIS + 1_000);
            arrival.execute();
        });

        final String words;
        final int perThousand;
        final Fault fault;

        Mishap(String words, int perThousand, Fault fault) {
            this.words = words;
            this.perThousand = perThousand;
            this.fault = fault;
        }
    }

    UnreliableProviders(long seed, Journal journal) {
        this.random = new Random(seed);
        this.journal = journal;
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
        all.forEach(provider -> provider.onEvery(route -> arrival -> serve(fleet, provider, route, arrival)));
    }

    /**
     * From one of its calls on, this sale gets no answer and no webhook. With a lookup, that call is the charge, because a
     * follow-up would go to an operator only after an hour.
     */
    void silence(Sale sale) {
        Sale.Candidate only = sale.candidates.get(0);
        Step step = switch (sale.requests.get(only.provider().hasLookup() ? 0 : sale.requests.size() - 1).kind) {
            case PAYMENT -> Step.CHARGE;
            case CAPTURE -> Step.CAPTURE;
            case CANCELLATION -> Step.CANCEL;
            case REFUND -> Step.REFUND;
        };
        silentFrom.add(new Route(only.token(), step));
    }

    /** For a time in which answers may not reach the database. */
    void sendEveryWebhookFor(long millis) {
        everyWebhookUntil = System.currentTimeMillis() + millis;
    }

    int unsentWebhooks() {
        return unsent.get();
    }

    /** The faults that some provider never had. */
    Stream<String> missingFaults() {
        return all.stream()
                .flatMap(provider -> Stream.of(Mishap.values())
                        .flatMap(mishap -> faults.missing(provider.name() + " " + mishap.words)));
    }

    @Override
    public void close() {
        senders.shutdownNow();
        all.forEach(BusyProvider::close);
    }

    private void serve(Fleet fleet, BusyProvider provider, Route route, Fault.Arrival arrival) throws Exception {
        String token = route.token();
        if (silentFrom.remove(route)) {
            silences.put(token, random.nextBoolean() ? Mishap.LOST_REQUEST : Mishap.LOST_ANSWER);
            faults.add(provider.name() + " silences");
        }
        boolean silent = silences.containsKey(token);
        Mishap mishap = silent ? silences.get(token) : draw();
        if (mishap != null && !silent) {
            troubledTokens.add(token);
            faults.add(provider.name() + " " + mishap.words);
        }
        calls.add(provider.name());
        journal.note(token, provider.name() + " " + route.step() + (mishap == null ? "" : " " + mishap));
        unsent.incrementAndGet(); // so that the audit does not begin before a late request has landed
        try {
            (mishap == null ? Fault.NONE : mishap.fault).play(arrival);
        } finally {
            if (!silent && getsWebhooks(provider, route)) {
                provider.takeWebhooks(token).forEach(webhook -> publish(fleet, provider, token, webhook));
            } else {
                provider.dropWebhooks(token);
            }
            unsent.decrementAndGet();
        }
    }

    /** Null if the call goes well. */
    private Mishap draw() {
        int draw = random.nextInt(1000);
        for (Mishap mishap : Mishap.values()) {
            draw -= mishap.perThousand;
            if (draw < 0) {
                return mishap;
            }
        }
        return null;
    }

    private boolean getsWebhooks(BusyProvider provider, Route route) {
        boolean answerIsOnlyReceipt = !provider.hasLookup() && route.step() != Step.CHARGE;
        return answerIsOnlyReceipt
                || route.token().hashCode() % 100 == 0
                || troubledTokens.contains(route.token())
                || System.currentTimeMillis() < everyWebhookUntil;
    }

    private void publish(Fleet fleet, BusyProvider provider, String token, Webhook webhook) {
        boolean late = random.nextInt(10) == 0;
        webhooks.add(late ? "late" : "on time");
        send(fleet, provider, token, webhook, random.nextInt(late ? 15_000 : 100));
        if (random.nextInt(10) == 0) {
            webhooks.add("second copies");
            send(fleet, provider, token, webhook, random.nextInt(15_000));
        }
    }

    private void send(Fleet fleet, BusyProvider provider, String token, Webhook webhook, long delayMillis) {
        unsent.incrementAndGet();
        Runnable attempt = () -> {
            int status = post(fleet, provider, webhook);
            journal.note(token, provider.name() + " webhook " + webhook.id() + " got " + status);
            if (status / 100 != 2) {
                webhooks.add("sent again after " + (status == 0 ? "no answer" : "a " + status));
                send(fleet, provider, token, webhook, 2_000);
            }
            unsent.decrementAndGet();
        };
        var unused = senders.schedule(attempt, delayMillis, MILLISECONDS);
    }

    /** The answer's status, or 0 if there is none. */
    private static int post(Fleet fleet, BusyProvider provider, Webhook webhook) {
        String headers = webhook.headers().entrySet().stream()
                .map(header -> header.getKey() + ": " + header.getValue() + "\r\n")
                .collect(Collectors.joining());
        try {
            return fleet.post("/v1/webhooks/" + provider.name(), headers, webhook.body())
                    .status();
        } catch (IOException noAnswer) {
            return 0;
        }
    }
}
