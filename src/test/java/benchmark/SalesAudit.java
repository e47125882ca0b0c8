package benchmark;

import benchmark.Sale.Candidate;
import benchmark.Sale.Kind;
import benchmark.Sale.Request;
import dev.payonce.provider.contract.SimulatedProvider.Books;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;

/** Compares what the shop was told of a sale, by answers and by events, with what is stored and with the providers' books. */
final class SalesAudit {

    /** The reasons for attention that a provider's silence explains. */
    private static final Set<String> STUCK = Set.of("OVERDUE", "REVERT_FAILED");

    final Tally leftToOperators = new Tally();

    private final Function<String, List<String>> eventTypes;
    private final Function<Candidate, Books> books;

    SalesAudit(Function<String, List<String>> eventTypes, Function<Candidate, Books> books) {
        this.eventTypes = eventTypes;
        this.books = books;
    }

    /** The differences, given every row that has one of the sale's keys. */
    List<String> check(Sale sale, List<StoredOperation> rows) {
        var found = new ArrayList<String>();
        var unasked = new ArrayList<>(rows);
        unasked.removeIf(row -> row.isAttempt() && !row.inEffect() && row.attention() == null);
        StoredOperation payment = null;
        StoredOperation open = null;
        Books settled = Books.NOTHING;
        Books ifOpenOneWorked = null;
        for (Request request : sale.made()) {
            StoredOperation row = rows.stream()
                    .filter(each -> each.id().equals(request.id))
                    .findAny()
                    .orElse(null);
            if (row == null) {
                return List.of("no row has its " + request);
            }
            unasked.remove(row);
            checkRow(request, row, found);
            payment = payment == null ? row : payment;
            if (request.outcome == null) {
                open = row;
                ifOpenOneWorked = after(settled, request, sale.hold);
            } else if (request.outcome.equals("SUCCEEDED")) {
                settled = after(settled, request, sale.hold);
            }
        }
        unasked.forEach(row -> found.add("the shop never asked for " + row));
        if (!payment.totals().equals(settled)) {
            found.add("its totals are %s, not %s".formatted(payment.totals(), settled));
        }

        String chosen = payment.provider();
        if (sale.candidates.stream()
                .noneMatch(candidate -> candidate.provider().name().equals(chosen))) {
            found.add("it is at " + chosen + ", which is no candidate");
        }
        for (Candidate candidate : sale.candidates) {
            Books kept = books.apply(candidate);
            boolean isChosen = candidate.provider().name().equals(chosen);
            Books expected = isChosen ? settled : Books.NOTHING;
            boolean worked = isChosen && kept.equals(ifOpenOneWorked);
            // A revert may have been a refund.
            boolean agrees = expected.equals(Books.NOTHING)
                    ? kept.held() == 0 && kept.taken() == kept.refunded()
                    : kept.equals(expected);
            if (!agrees && !worked) {
                found.add("%s has %s, not %s".formatted(candidate.provider().name(), kept, expected));
            } else if (isChosen && open != null) {
                leftToOperators.add("%ss at %s as %s (%s)"
                        .formatted(
                                sale.current().kind.noun(),
                                chosen,
                                open.attention(),
                                worked ? "done there" : "not done"));
            }
        }
        return found;
    }

    /** The differences in the answer to a repeat of the request, given the totals that are stored for its payment. */
    static List<String> checkRepeat(Sale sale, Request request, JsonNode answer, Books totals) {
        boolean same = answer.path("id").asString("").equals(request.id)
                && Objects.equals(request.outcome, Tills.outcome(answer))
                && request.amount == answer.path("amount").asLong(0)
                && !answer.hasNonNull("contradiction")
                && (request.kind != Kind.PAYMENT
                        || (answer.path("amount_captured").asLong(0) == totals.taken()
                                && answer.path("amount_refunded").asLong(0) == totals.refunded()
                                // An open capture or cancellation already counts against what can be captured.
                                && (sale.current() != null
                                        || answer.path("amount_capturable").asLong(0) == totals.held())));
        return same ? List.of() : List.of("a repeat of its %s got %s".formatted(request, answer));
    }

    private void checkRow(Request request, StoredOperation row, List<String> found) {
        boolean agrees = request.outcome == null
                ? row.isOpen() && row.attention() != null && STUCK.contains(row.attention())
                : row.status().equals(request.outcome)
                        && row.inEffect() == request.outcome.equals("SUCCEEDED")
                        && row.attention() == null;
        if (!agrees || row.amount() != request.amount) {
            found.add("its %s, is now %s".formatted(request, row));
        }
        List<String> expected = request.outcome == null
                ? List.of()
                : List.of(request.kind.noun() + "." + request.outcome.toLowerCase(Locale.ROOT));
        List<String> types = eventTypes.apply(request.id);
        if (!types.equals(expected)) {
            found.add("its %s, has the events %s".formatted(request, types));
        }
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
