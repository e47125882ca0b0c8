package dev.payonce.operation.store;

import static java.time.ZoneOffset.UTC;
import static java.util.function.Predicate.not;

import dev.payonce.access.Clients;
import dev.payonce.database.DeferredIndexes;
import dev.payonce.machine.Kind;
import dev.payonce.machine.Status;
import dev.payonce.operation.Operation;
import dev.payonce.operation.OperationId;
import dev.payonce.web.Page;
import dev.payonce.web.Period;
import dev.payonce.web.Problem;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Lists and finds payments, newest first. {@code V13__search.sql} explains the search index. */
@Component
public final class PaymentSearch {

    /** Each combination of client, provider and status that has a payment, found by hopping through the listing index. */
    public static final String SHELVES = """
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
    private static final String OF_ORDER = "select id from operation where order_id = :order";
    private static final String NAMED = """
            select id from operation where order_id = :clue
            union all select coalesce(payment_id, id) from operation where provider_id = :clue
            union all select coalesce(payment_id, id) from operation where id = any(cast(:ids as uuid[]))""";

    /** What the search index finds, and the few payments that are not in it yet. */
    private static final String SEARCHED = NAMED + """
             union all select unnest(search_payments(cast(:wanted as jsonb), :from, :to, :before, :limit))
            union all select o.id from shelf p join operation o using (client, provider, status)
            where o.kind = 'CHARGE' and p.status = 'PENDING' and is_unanswered(o.status, o.provider_id, o.send_at, o.recover_at)
                and
            """ + FILTERS;

    /** Those of some candidates that meet all the criteria. One that the clue names need not have it as a term too. */
    private static final String AMONG = SHELVES + """
            select p.* from operation p
            where p.id = any(array(%s)) and p.seq < :before and p.created_at >= :from and p.created_at < :to and
            """ + FILTERS + """
                and (not :byTerms or payment_terms(0, client, provider, status, currency, amount, order_id, request, progress, saved_method)
                    @@ case when p.id = any(array(
            """ + NAMED + """
                    )) then (select format(search_query(cast(:wantedOfNamed as jsonb)), 0)::tsquery)
                    else (select format(search_query(cast(:wanted as jsonb)), 0)::tsquery) end)
            order by p.seq desc limit :limit""";

    private final JdbcClient jdbc;
    private final OperationIds ids;
    private final Clients clients;
    private final DeferredIndexes indexes;

    /**
     * What to look for; a null or false member matches everything.
     *
     * @param attention the payment, or one of its refunds, captures and cancellations, asks for attention
     * @param clue any id, provider reference or idempotency key, of the payment or of one of those; or what {@link
     *     Filter#clue} takes
     * @param period when the payment was created
     */
    public record Criteria(
            @Nullable String client,
            @Nullable String provider,
            @Nullable Status status,
            @Nullable String orderId,
            boolean attention,
            @Nullable String clue,
            Period period,
            List<Filter> filters) {

        public static final Criteria ANY = new Criteria(null, null, null, null, false, null);

        public Criteria(
                @Nullable String client,
                @Nullable String provider,
                @Nullable Status status,
                @Nullable String orderId,
                boolean attention,
                @Nullable String clue) {
            this(client, provider, status, orderId, attention, clue, Period.ALWAYS, List.of());
        }

        public Criteria ofClient(@Nullable String name) {
            return new Criteria(name, provider, status, orderId, attention, clue, period, filters);
        }

        public Criteria during(Period created) {
            return new Criteria(client, provider, status, orderId, attention, clue, created, filters);
        }

        public Criteria with(Filter... more) {
            List<Filter> all = Stream.concat(filters.stream(), Stream.of(more))
                    .filter(not(Filter.NONE::equals))
                    .toList();
            return new Criteria(client, provider, status, orderId, attention, clue, period, all);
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

        private boolean hasTerms() {
            return clue != null || !filters.isEmpty();
        }

        /** The argument of {@code search_query}, which needs one filter at least. */
        private String wanted(Filter more) {
            List<List<Filter.Term>> all = with(
                            Filter.of("client", client),
                            Filter.of("provider", provider),
                            Filter.of("status", Objects.toString(status, null)),
                            more)
                    .filters
                    .stream()
                    .map(Filter::anyOf)
                    .toList();
            return all.isEmpty()
                    ? wanted(Filter.of(
                            "status",
                            Stream.of(Status.values()).map(Status::name).toList()))
                    : StoredJson.write(all);
        }
    }

    PaymentSearch(JdbcClient jdbc, OperationIds ids, Clients clients, DeferredIndexes indexes) {
        this.clients = clients;
        this.jdbc = jdbc;
        this.ids = ids;
        this.indexes = indexes;
    }

    public boolean hasOpenPaymentWith(String client, String token) {
        return jdbc.sql(OPEN_WITH_TOKEN)
                .params(client, StoredJson.write(token))
                .query(Boolean.class)
                .single();
    }

    public Page<Operation> find(Criteria asked, @Nullable String cursor, int limit) {
        Criteria criteria = asked.client() == null ? asked : asked.ofClient(clients.storedName(asked.client()));
        String sql;
        if (criteria.orderId() != null) {
            sql = AMONG.formatted(criteria.attention() ? OF_ORDER + " intersect " + NEEDING_ATTENTION : OF_ORDER);
        } else if (criteria.attention()) {
            sql = AMONG.formatted(NEEDING_ATTENTION);
        } else if (!criteria.hasTerms() && criteria.period().equals(Period.ALWAYS)) {
            sql = BROWSE;
        } else if (indexes.areBuilt()) {
            sql = AMONG.formatted(SEARCHED);
        } else {
            return findWithoutIndex(criteria, cursor, limit);
        }
        return page(sql, criteria, cursor, limit);
    }

    /** Whole ids are still found. An empty list would pass for an answer. */
    private Page<Operation> findWithoutIndex(Criteria criteria, @Nullable String cursor, int limit) {
        Page<Operation> named = page(AMONG.formatted(NAMED), criteria, cursor, limit);
        if (named.data().isEmpty()) {
            throw Problem.unavailable(
                    "search_unavailable",
                    "The search index is still being built after an upgrade. Until then, only whole ids are found.",
                    Duration.ofSeconds(30));
        }
        return named;
    }

    private Page<Operation> page(String sql, Criteria criteria, @Nullable String cursor, int limit) {
        String clue = criteria.clue();
        List<Operation> rows = jdbc.sql(sql)
                .param("client", criteria.client())
                .param("provider", criteria.provider())
                .param("status", Objects.toString(criteria.status(), null))
                .param("order", criteria.orderId())
                .param("clue", clue)
                .param("ids", clue == null ? null : idsBehind(clue))
                .param("from", criteria.period().from().atOffset(UTC))
                .param("to", criteria.period().to().atOffset(UTC))
                .param("byTerms", criteria.hasTerms())
                .param("wanted", criteria.wanted(clue == null ? Filter.NONE : Filter.clue(clue)))
                .param("wantedOfNamed", criteria.wanted(Filter.NONE))
                .param("before", Page.cursor(cursor, Long.MAX_VALUE))
                .param("limit", limit + 1)
                .query(Operations.ROW)
                .list();
        return Page.of(rows, limit, Operation::seq);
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
