package benchmark;

import dev.payonce.provider.contract.SimulatedProvider.Card;
import dev.payonce.testing.Api;
import dev.payonce.testing.BusyProvider;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import tools.jackson.databind.node.ObjectNode;

/** One order: its cards, the requests that the shop means to make, and what it was told. Each request waits for the last to succeed. */
final class Sale {

    final int number;
    final boolean hold;
    final List<Candidate> candidates = new ArrayList<>(3);
    final List<Request> requests = new ArrayList<>(3);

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
    }

    Sale(int number, Random random, List<BusyProvider> providers) {
        this.number = number;
        this.hold = random.nextInt(4) == 0;
        this.split = random.nextInt(4) > 0;
        var shuffled = new ArrayList<>(providers);
        Collections.shuffle(shuffled, random);
        Card card = random.nextInt(20) == 0 ? Card.DECLINED : Card.APPROVED;
        for (BusyProvider provider : shuffled.subList(0, 1 + random.nextInt(providers.size()))) {
            String token = provider.token(card);
            // Stripe's fake declines such a card as technical, which a routed payment is rescued from.
            candidates.add(new Candidate(
                    provider, random.nextInt(10) == 0 ? token.replace("pm_approved", "pm_unlucky") : token));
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
        while (left > 0 && random.nextInt(6) == 0) {
            long refund = allOrPart(left, random);
            requests.add(new Request(Kind.REFUND, refund));
            left -= refund;
        }
    }

    /** The request that is due or open; null once the sale has ended. */
    Request current() {
        return requests.stream()
                .filter(request -> !"SUCCEEDED".equals(request.outcome))
                .findFirst()
                .filter(request -> request.outcome == null)
                .orElse(null);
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

    private static long allOrPart(long amount, Random random) {
        return random.nextBoolean() ? amount : 1 + random.nextLong(amount);
    }
}
