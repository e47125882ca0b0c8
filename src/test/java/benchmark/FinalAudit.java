package benchmark;

import benchmark.Sale.Request;
import dev.payonce.provider.contract.SimulatedProvider.Books;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Audits every sale of a run that has settled. It repeats the requests of those that met trouble, and of one in fifty others. */
final class FinalAudit {

    final SortedMap<Sale, List<String>> differences =
            new ConcurrentSkipListMap<>(Comparator.comparingInt(sale -> sale.number));

    /** Differences that belong to no sale. */
    final List<String> strays = new ArrayList<>();

    final AtomicInteger repeated = new AtomicInteger();

    private final SalesAudit audit;
    private final Tills tills;
    private final ShopEvents events;
    private final Map<Integer, List<StoredOperation>> rowsBySale;

    FinalAudit(Tills tills, ShopEvents events, JdbcClient database) {
        this.tills = tills;
        this.events = events;
        this.audit = new SalesAudit(
                events::typesOf, candidate -> candidate.provider().books(candidate.token()));
        this.rowsBySale =
                StoredOperation.where("true", database).stream().collect(Collectors.groupingBy(StoredOperation::sale));
        database.sql("select 'an unknown reference: ' || row_to_json(u) from unknown_reference u")
                .query(String.class)
                .list()
                .forEach(strays::add);
        database.sql("select 'a gap, although no commit was lost: ' || row_to_json(g) from gap g")
                .query(String.class)
                .list()
                .forEach(strays::add);
    }

    void run() throws InterruptedException, ExecutionException {
        // First, so that the books would show a repeat that moved money.
        tills.forEach(
                tills.sales.stream()
                        .filter(sale -> sale.troubled || sale.number % 50 == 0)
                        .toList(),
                this::repeat);
        var subjects = new HashSet<>(events.subjects());
        for (Sale sale : tills.sales) {
            add(sale, audit.check(sale, rows(sale)));
            sale.requests.forEach(request -> subjects.remove(request.id));
        }
        subjects.forEach(id -> strays.add("the shop never asked for " + id + ", but got " + events.typesOf(id)));
    }

    Tally leftToOperators() {
        return audit.leftToOperators;
    }

    /** A check of the audit itself: one order's refunds fail in this provider's books, and nobody is told. */
    Map<Sale, List<String>> plantAt(String provider) {
        for (Sale sale : tills.sales) {
            for (Sale.Candidate candidate : sale.candidates) {
                if (candidate.provider().name().equals(provider)
                        && sale.current() == null
                        && !differences.containsKey(sale)
                        && candidate.provider().books(candidate.token()).refunded() > 0) {
                    candidate.provider().failRefunds(candidate.token());
                    candidate.provider().dropWebhooks(candidate.token());
                    List<String> found = audit.check(sale, rows(sale));
                    return found.isEmpty() ? Map.of() : Map.of(sale, found);
                }
            }
        }
        return Map.of();
    }

    private void repeat(Sale sale) throws InterruptedException {
        Books totals = rows(sale).stream()
                .filter(row -> row.id().equals(sale.requests.get(0).id))
                .map(StoredOperation::totals)
                .findAny()
                .orElse(Books.NOTHING);
        for (Request request : sale.made()) {
            add(sale, SalesAudit.checkRepeat(sale, request, tills.send(sale, request), totals));
            repeated.incrementAndGet();
        }
    }

    private List<StoredOperation> rows(Sale sale) {
        return rowsBySale.getOrDefault(sale.number, List.of());
    }

    private void add(Sale sale, List<String> found) {
        if (!found.isEmpty()) {
            differences.computeIfAbsent(sale, first -> new ArrayList<>()).addAll(found);
        }
    }
}
