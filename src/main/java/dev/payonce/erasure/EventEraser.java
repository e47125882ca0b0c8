package dev.payonce.erasure;

import dev.payonce.database.Columns;
import dev.payonce.database.RowsStatement;
import dev.payonce.provider.spi.OutsideOperation;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Erases payments' events in place, delivered or not. Each keeps its id, its version and its place in the feed. */
@Component
final class EventEraser {

    private static final int STEP = 2000;

    /** Events commit out of order, so it stops before any that is young enough to have overtaken another. */
    private static final String INDEX_MORE = """
            with next as (
                select seq, client, created_at, payment_of_event(body) as payment_id from event
                where seq > (select event_seq from erasure_progress) order by seq limit ?),
            settled as (
                select * from next
                where (seq >= (select min(seq) from next where created_at > now() - interval '10 seconds')) is not true),
            indexed as (
                insert into event_payment (event_seq, client, payment_id)
                select seq, client, payment_id from settled where payment_id is not null order by seq
                on conflict do nothing),
            moved as (
                update erasure_progress set event_seq = greatest(event_seq, (select max(seq) from settled))
                where exists (table settled))
            select count(*) from settled""";

    private static final String OF_PAYMENTS = """
            select seq, body, (select erased ->> 'at' from operation where id = payment_of_event(body)) as erased_at
            from event where seq = any(array(
                select event_seq from event_payment where payment_id = any(:payments::uuid[])
                union all select seq from event
                where seq > (select event_seq from erasure_progress) and payment_of_event(body) = any(:payments::uuid[])))""";

    private static final Columns<Event> EVENTS =
            new Columns<Event>().add("seq", "bigint", Event::seq).add("body", "text", Event::body);

    private static final List<String> PERSONAL = List.of(
            "payment_method",
            "customer",
            "saved_payment_method",
            "card",
            "shopper",
            "statement_descriptor",
            "description",
            "return_url",
            "next_action");
    private static final List<String> PERSONAL_LISTS = List.of("fallbacks", "candidates");

    private final JdbcClient jdbc;
    private final RowsStatement replace;

    private record Event(long seq, String body) {}

    EventEraser(JdbcClient jdbc, JdbcTemplate template) {
        this.jdbc = jdbc;
        this.replace = new RowsStatement(template, "update event o set body = e.body from %s e where o.seq = e.seq");
    }

    /** Indexes some more events, and says whether only the latest few are left, which {@link #erase} reads itself. */
    boolean catchUp() {
        return jdbc.sql(INDEX_MORE).param(STEP).query(Integer.class).single() < STEP;
    }

    /** Of payments that are erased already, so that no event with their data can still commit. */
    void erase(List<UUID> payments) {
        List<Event> events = jdbc.sql(OF_PAYMENTS)
                .param("payments", payments.stream().map(UUID::toString).toArray(String[]::new))
                .query((row, n) ->
                        new Event(row.getLong("seq"), erased(row.getString("body"), row.getString("erased_at"))))
                .list();
        if (!events.isEmpty()) {
            replace.update(EVENTS.of(events));
        }
    }

    /** Its subject is a payment, a follow-up or a dispute, as any release wrote it. It loses what that has lost. */
    private static String erased(String body, @Nullable String at) {
        JsonNode event = JsonMapper.shared().readTree(body);
        var data = (ObjectNode) event.path("data");
        PERSONAL.stream().filter(data::has).forEach(data::putNull);
        PERSONAL_LISTS.stream().filter(data::has).forEach(data::putArray);
        if (data.has("metadata")) {
            data.putObject("metadata");
        }
        data.findParents("provider_code").forEach(failure -> ((ObjectNode) failure).putNull("provider_code"));
        if (!data.has("payment_id")) {
            data.put("erased_at", at);
        } else if (data.has("reason")
                && !OutsideOperation.EXPIRED.equals(data.path("reason").stringValue(null))) {
            data.putNull("reason");
        }
        return event.toString();
    }
}
