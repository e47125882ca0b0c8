package dev.payonce.operation.store;

import dev.payonce.access.Clients;
import dev.payonce.machine.Kind;
import dev.payonce.machine.Status;
import dev.payonce.operation.Operation;
import dev.payonce.operation.OperationId;
import dev.payonce.web.Page;
import dev.payonce.web.Problem;
import dev.payonce.web.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Lists payments, newest first. No query's cost grows with the number of payments stored. */
@Component
public final class PaymentSearch {

    /** Each combination of client, provider and status that has a payment, found by hopping through the listing index. */
    private static final String SHELVES = """
            with recursive shelf as (
                (select client, provider, status from operation where kind = 'CHARGE' order by 1, 2, 3 limit 1)
                union all
                select next.* from shelf, lateral (
                    select client, provider, status from operation
                    where kind = 'CHARGE' and (client, provider, status) > (shelf.client, shelf.provider, shelf.status)
                    order by 1, 2, 3 limit 1) next)
            """;

    private static final String FILTERS = """
            (cast(:client as text) is null or p.client = :client)
            and (cast(:provider as text) is null or p.provider = :provider)
            and (cast(:status as text) is null or p.status = :status)
            """;

    private static final String BROWSE = SHELVES + """
            select o.* from (
                select newest.* from shelf p, lateral (
                    select ctid, seq from operation
                    where kind = 'CHARGE' and client = p.client and provider = p.provider and status = p.status and seq < :before
                    order by seq desc limit :limit) newest
                where
            """ + FILTERS + """
                order by newest.seq desc limit :limit) page
            join operation o on o.ctid = page.ctid
            order by o.seq desc""";

    /** The token may be the request's own, a fallback's, a saved method's, or among the payment details. */
    private static final String OPEN_WITH_TOKEN = SHELVES + """
            select exists (
                select from shelf p join operation o using (client, provider, status)
                where o.kind = 'CHARGE' and p.client = ? and p.status in ('PENDING', 'UNKNOWN')
                    and strpos(concat(o.request, o.saved_method, o.payment_details), ?) > 0)""";

    private static final String NEEDING_ATTENTION =
            "select coalesce(payment_id, id) from operation where attention is not null";
    private static final String OF_ORDER = "select id from operation where order_id = :text";
    private static final String MATCHING = OF_ORDER + """
             union all select coalesce(payment_id, id) from operation where provider_id = :text
            union all select coalesce(payment_id, id) from operation where id = any(cast(:ids as uuid[]))""";

    private final JdbcClient jdbc;
    private final OperationIds ids;
    private final Clients clients;

    /**
     * What to look for; a null or false member matches everything.
     *
     * @param attention the payment, or one of its refunds, captures and cancellations, asks for attention
     * @param clue any id, order, provider reference or idempotency key, of the payment or of one of those
     */
    public record Criteria(
            @Nullable String client,
            @Nullable String provider,
            @Nullable Status status,
            @Nullable String orderId,
            boolean attention,
            @Nullable String clue) {

        /** Reads a parameter that is compared as text; an empty one is absent. */
        public static @Nullable String text(String name, @Nullable String value) {
            if (value != null && !Texts.isStorable(value)) {
                throw Problem.invalid(name, "must not contain NUL");
            }
            return value == null || value.isEmpty() ? null : value;
        }

        /** Reads a {@code status} parameter, in either letter case. */
        public static @Nullable Status status(@Nullable String value) {
            if (value == null || value.isEmpty()) {
                return null;
            }
            return Stream.of(Status.values())
                    .filter(status -> status.name().equalsIgnoreCase(value))
                    .findAny()
                    .orElseThrow(() -> Problem.invalid("status", "must be one of " + List.of(Status.values())));
        }
    }

    PaymentSearch(JdbcClient jdbc, OperationIds ids, Clients clients) {
        this.clients = clients;
        this.jdbc = jdbc;
        this.ids = ids;
    }

    public boolean hasOpenPaymentWith(String client, String token) {
        return jdbc.sql(OPEN_WITH_TOKEN)
                .params(client, StoredJson.write(token))
                .query(Boolean.class)
                .single();
    }

    public Page<Operation> find(Criteria criteria, @Nullable String cursor, int limit) {
        String clue = criteria.clue();
        List<Operation> rows = jdbc.sql(sql(criteria))
                .param("client", criteria.client() == null ? null : clients.storedName(criteria.client()))
                .param("provider", criteria.provider())
                .param("status", Objects.toString(criteria.status(), null))
                .param("text", clue == null ? criteria.orderId() : clue)
                .param("ids", clue == null ? null : idsBehind(clue))
                .param("before", Page.cursor(cursor, Long.MAX_VALUE))
                .param("limit", limit + 1)
                .query(Operations.ROW)
                .list();
        return Page.of(rows, limit, Operation::seq);
    }

    private static String sql(Criteria criteria) {
        String named = criteria.clue() != null ? MATCHING : criteria.orderId() != null ? OF_ORDER : null;
        if (named == null && !criteria.attention()) {
            return BROWSE;
        }
        String candidates = named == null
                ? NEEDING_ATTENTION
                : criteria.attention() ? "(" + named + ") intersect " + NEEDING_ATTENTION : named;
        return "select p.* from operation p where p.id = any(array(" + candidates + ")) and p.seq < :before and "
                + FILTERS + " order by p.seq desc limit :limit";
    }

    /** The ids that the clue could be, hold, or have been the idempotency key of. */
    private String[] idsBehind(String clue) {
        var found = new ArrayList<UUID>();
        OperationId.parse(clue).ifPresent(id -> found.add(id.value()));
        OperationId.inKey(clue).ifPresent(found::add);
        jdbc.sql(SHELVES + "select distinct client from shelf").query(row -> {
            found.add(ids.of(Kind.CHARGE, row.getString(1), clue).value());
        });
        return found.stream().map(UUID::toString).toArray(String[]::new);
    }
}
