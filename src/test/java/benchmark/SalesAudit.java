package benchmark;

import benchmark.Sale.Candidate;
import benchmark.Sale.Kind;
import benchmark.Sale.Request;
import dev.payonce.provider.contract.SimulatedProvider.Books;
import dev.payonce.testing.Api;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Compares what the shop was told, by answers and by events, with what Payonce says now and with the providers' books. */
final class SalesAudit implements Stub.Handler {

    final Tally outcomes = new Tally();
    final Tally payments = new Tally();

    private final Map<String, Set<Event>> eventsBySubject = new ConcurrentHashMap<>();

    private record Event(String id, String type) {}

    /** The shop's webhook. An event that comes again has the same id, and so counts once. */
    @Override
    public Stub.Reply answer(Wire.Message request) {
        JsonNode json = Api.JSON.readTree(request.body());
        var event = new Event(
                json.path("id").asString(), json.path("type").asString().intern());
        if (!event.type().endsWith(".unknown")) {
            eventsBySubject.merge(
                    json.at("/data/id").asString(),
                    Set.of(event),
                    (old, added) ->
                            Stream.concat(old.stream(), added.stream()).collect(Collectors.toUnmodifiableSet()));
        }
        return new Stub.Reply(200, "{}");
    }

    /** Repeats each of the sale's requests, and returns the differences. */
    List<String> check(Sale sale, Tills tills) throws InterruptedException {
        var found = new ArrayList<String>();
        Request first = sale.requests.get(0);
        JsonNode payment = tills.send(sale, first);
        Books settled = Books.NOTHING;
        Books ifOpenOneWorked = null;
        for (Request request : sale.requests) {
            checkAnswer(request, request.equals(first) ? payment : tills.send(sale, request), found);
            if (!"SUCCEEDED".equals(request.outcome)) {
                ifOpenOneWorked = request.outcome == null ? after(settled, request, sale.hold) : null;
                break;
            }
            settled = after(settled, request, sale.hold);
        }

        // An open capture or cancellation already counts against what can be captured.
        var totals = new Books(
                ifOpenOneWorked == null ? payment.path("amount_capturable").asLong(0) : settled.held(),
                payment.path("amount_captured").asLong(0),
                payment.path("amount_refunded").asLong(0));
        if (!totals.equals(settled)) {
            found.add("its totals are %s, not %s".formatted(totals, settled));
        }
        String chosen = payment.path("provider").asString("");
        for (Candidate candidate : sale.candidates) {
            Books books = candidate.provider().books(candidate.token());
            boolean isChosen = candidate.provider().name().equals(chosen);
            boolean agrees = (isChosen && !settled.equals(Books.NOTHING))
                    ? books.equals(settled)
                    : books.held() == 0 && books.taken() == books.refunded();
            if (!agrees && !(isChosen && books.equals(ifOpenOneWorked))) {
                found.add("%s has %s, not %s"
                        .formatted(candidate.provider().name(), books, isChosen ? settled : Books.NOTHING));
            }
        }
        if ("SUCCEEDED".equals(first.outcome)) {
            if (sale.candidates.stream()
                    .noneMatch(candidate -> candidate.provider().name().equals(chosen))) {
                found.add("it was paid at " + chosen + ", which is no candidate");
            }
            payments.add((payment.path("attempts").size() > 1 ? "rescued at " : "at ") + chosen);
        }
        return found.stream()
                .map(text -> "order-" + sale.number + " (" + first.id + "): " + text)
                .toList();
    }

    /** Events about operations that no sale made. */
    List<String> strayEvents(Iterable<Sale> sales) {
        var subjects = new HashSet<>(eventsBySubject.keySet());
        sales.forEach(sale -> sale.requests.forEach(request -> subjects.remove(request.id)));
        return subjects.stream()
                .map(id -> "the shop never asked for " + id + ", but got " + eventsBySubject.get(id))
                .toList();
    }

    private void checkAnswer(Request request, JsonNode now, List<String> found) {
        String noun = request.kind.noun();
        if (request.id == null) {
            found.add("its " + noun + " was " + request.outcome);
            return;
        }
        if (!request.id.equals(now.path("id").asString(""))
                || !Objects.equals(request.outcome, Tills.outcome(now))
                || request.amount != now.path("amount").asLong(0)
                || now.hasNonNull("contradiction")) {
            found.add("%s of %d was %s, and is now %s".formatted(request.id, request.amount, request.outcome, now));
        }
        String ending = request.outcome == null ? "open" : request.outcome.toLowerCase(Locale.ROOT);
        List<String> types = eventsBySubject.getOrDefault(request.id, Set.of()).stream()
                .map(Event::type)
                .toList();
        if (!types.equals(request.outcome == null ? List.of() : List.of(noun + "." + ending))) {
            found.add("%s is %s, and has the events %s".formatted(request.id, ending, types));
        }
        outcomes.add(noun + "s " + ending
                + (now.hasNonNull("failure") ? " as " + now.at("/failure/code").asString() : ""));
    }

    private static Books after(Books books, Request request, boolean hold) {
        if (request.kind == Kind.PAYMENT && hold) {
            return new Books(request.amount, 0, 0);
        }
        return switch (request.kind) {
            case PAYMENT, CAPTURE -> new Books(0, request.amount, 0);
            case CANCELLATION -> Books.NOTHING;
            case REFUND -> new Books(0, books.taken(), books.refunded() + request.amount);
        };
    }
}
