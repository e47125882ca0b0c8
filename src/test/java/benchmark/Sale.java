package benchmark;

import dev.payonce.provider.contract.SimulatedProvider.Card;
import dev.payonce.testing.Api;
import dev.payonce.testing.BusyProvider;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.SplittableRandom;
import tools.jackson.databind.node.ObjectNode;

/** One order: its cards, the requests that the shop means to make, and what it was told. Each request waits for the last to succeed. */
final class Sale {

    private static final int SILENCED_ONE_IN = 2_000;

    final int number;
    final boolean hold;
    final List<Candidate> candidates = new ArrayList<>(3);
    final List<Request> requests = new ArrayList<>(3);

    /** Whether one of its requests was still open when answered, or had to be repeated. */
    volatile boolean troubled;

    private final boolean split;

    record Candidate(BusyProvider provider, String token) {}

    enum Kind {
        PAYMENT,
        CAPTURE,
        CANCELLATION,
        REFUND;

        String noun() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    static final class Request {

        final Kind kind;
        final long amount;

        /** From the first answer that said it was stored; null until then. */
        String id;

        /** The first final status that it was told, or the refusal; null until then. */
        String outcome;

        Request(Kind kind, long amount) {
            this.kind = kind;
            this.amount = amount;
        }

        @Override
        public String toString() {
            return "%s %s of %d, told %s".formatted(kind.noun(), id, amount, outcome);
        }
    }

    Sale(int number, long seed, List<BusyProvider> providers) {
        // Neighbouring seeds would give a Random nearly the same first draws.
        var random = new Random(new SplittableRandom(seed * 1_000_000_000 + number).nextLong());
        this.number = number;
        this.hold = random.nextInt(isSilenced() ? 3 : 30) == 0;
        this.split = random.nextInt(4) > 0;
        if (isSilenced()) {
            BusyProvider provider = providers.get(number / SILENCED_ONE_IN % providers.size());
            candidates.add(new Candidate(provider, provider.token(Card.APPROVED)));
        } else {
            drawCandidates(random, providers);
        }
        long left = 100L + random.nextInt(50_000);
        requests.add(new Request(Kind.PAYMENT, left));
        if (hold && random.nextInt(4) == 0) {
            requests.add(new Request(Kind.CANCELLATION, left));
            return;
        }
        if (hold) {
            left = allOrPart(left, random);
            requests.add(new Request(Kind.CAPTURE, left));
        }
        while (left > 0 && random.nextInt(isSilenced() ? 3 : 40) == 0) {
            long refund = allOrPart(left, random);
            requests.add(new Request(Kind.REFUND, refund));
            left -= refund;
        }
    }

    /** Whether its provider falls silent about it for good, so that it must go to an operator. */
    static boolean isSilenced(int number) {
        return number % SILENCED_ONE_IN == SILENCED_ONE_IN / 2;
    }

    boolean isSilenced() {
        return isSilenced(number);
    }

    static int numberIn(String key) {
        return Integer.parseInt(Wire.between(key, "sale-", "-"));
    }

    /** The request that is due or open; null once the sale has ended. */
    Request current() {
        return requests.stream()
                .filter(request -> !"SUCCEEDED".equals(request.outcome))
                .findFirst()
                .filter(request -> request.outcome == null)
                .orElse(null);
    }

    /** The requests that were sent: all up to the first that did not succeed. */
    List<Request> made() {
        int succeeded = (int) requests.stream()
                .filter(request -> "SUCCEEDED".equals(request.outcome))
                .count();
        return requests.subList(0, Math.min(succeeded + 1, requests.size()));
    }

    String key(Request request) {
        return "sale-" + number + "-" + requests.indexOf(request);
    }

    String path(Request request) {
        return request.kind == Kind.PAYMENT
                ? "/v1/payments"
                : "/v1/payments/" + requests.get(0).id + "/" + request.kind.noun() + "s";
    }

    String body(Request request) {
        ObjectNode body = Api.JSON.createObjectNode();
        if (request.kind != Kind.CANCELLATION) {
            body.put("amount", request.amount);
        }
        if (request.kind == Kind.PAYMENT) {
            body.put("currency", "EUR")
                    .put("order_id", "order-" + number)
                    .put("capture", hold ? "manual" : "automatic")
                    .put("return_url", "https://shop.example/done");
            body.putObject("metadata").put("route", split ? "split" : "best");
            for (Candidate candidate : candidates) {
                (candidates.size() == 1
                                ? body
                                : body.withArrayProperty("candidates").addObject())
                        .put("provider", candidate.provider().name())
                        .put("payment_method", candidate.token())
                        .put("customer", "cus_" + number);
            }
        }
        return body.toString();
    }

    private void drawCandidates(Random random, List<BusyProvider> providers) {
        var shuffled = new ArrayList<>(providers);
        Collections.shuffle(shuffled, random);
        Card card = random.nextInt(30) == 0 ? Card.DECLINED : Card.APPROVED;
        for (BusyProvider provider : shuffled.subList(0, 1 + random.nextInt(providers.size()))) {
            String token = provider.token(card);
            // Stripe's fake declines such a card as technical, which a routed payment is rescued from.
            candidates.add(new Candidate(
                    provider, random.nextInt(30) == 0 ? token.replace("pm_approved", "pm_unlucky") : token));
        }
    }

    private static long allOrPart(long amount, Random random) {
        return random.nextBoolean() ? amount : 1 + random.nextLong(amount);
    }
}
