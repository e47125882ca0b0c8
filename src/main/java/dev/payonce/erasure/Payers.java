package dev.payonce.erasure;

import dev.payonce.operation.store.Filter;
import dev.payonce.operation.store.Operations;
import dev.payonce.operation.store.PaymentSearch;
import dev.payonce.web.Page;
import dev.payonce.web.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Finds payments by what they say of who paid. */
@Component
final class Payers {

    /** More than this is no one person's, but a placeholder's such as "guest". */
    static final int MOST = 10_000;

    private static final int PAGE = 500;

    private final PaymentSearch search;
    private final Operations operations;
    private final JdbcClient jdbc;

    Payers(PaymentSearch search, Operations operations, JdbcClient jdbc) {
        this.search = search;
        this.operations = operations;
        this.jdbc = jdbc;
    }

    /** Every client that there has been, by the name in its rows. */
    List<String> clients() {
        return jdbc.sql("select distinct client from client_name order by client")
                .query((row, n) -> row.getString(1))
                .list();
    }

    Optional<Payer> find(UUID payment) {
        return operations.find(payment).filter(row -> row.id().isPayment()).map(Payer::of);
    }

    /** Newest first. It may stop once it has found one that is {@code enough}. */
    List<Payer> find(@Nullable String client, Filter filter, Predicate<Payer> enough) {
        if (filter.equals(Filter.NONE)) {
            throw new IllegalArgumentException("That would be everybody");
        }
        var criteria = PaymentSearch.Criteria.ANY.ofClient(client).with(filter);
        var found = new ArrayList<Payer>();
        String cursor = null;
        do {
            Page<Payer> page = search.find(criteria, cursor, PAGE).map(Payer::of);
            found.addAll(page.data());
            cursor = page.data().stream().anyMatch(enough) ? null : page.nextCursor();
            requireFew(found.size());
        } while (cursor != null);
        return found;
    }

    /** The payment that saved this method, and those that charged it. */
    List<Payer> ofMethod(UUID method) {
        List<UUID> charges = jdbc.sql("select id from operation where saved_method_id = ? limit ?")
                .params(method, MOST + 1)
                .query((row, n) -> row.getObject(1, UUID.class))
                .list();
        requireFew(charges.size());
        return Stream.concat(Stream.of(method), charges.stream())
                .flatMap(id -> find(id).stream())
                .toList();
    }

    static void requireFew(int found) {
        if (found > MOST) {
            throw Problem.notAllowed(
                    "This leads to more than " + MOST + " payments or saved methods, so it is hardly one person's."
                            + " Erase by something narrower, or set a retention period.");
        }
    }
}
