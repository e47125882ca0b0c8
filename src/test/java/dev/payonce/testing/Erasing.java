package dev.payonce.testing;

import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.node.ObjectNode;

/** An admin who erases people, and looks through the database for what is left of them. */
public record Erasing(Service service) {

    /** Members come in pairs of name and value. */
    public Api.Reply ask(String... members) {
        return post("/v1/ops/erasures", Api.JSON.createObjectNode().put("reason", "They asked for it."), members);
    }

    public Api.Reply preview(String... members) {
        return post("/v1/ops/erasure-previews", Api.JSON.createObjectNode(), members);
    }

    public Api.Reply erase(String... members) {
        return reaches(ask(members), "done");
    }

    public Api.Reply reaches(Api.Reply erasure, String status) {
        return service.api()
                .until(
                        "/v1/ops/erasures/" + erasure.id(),
                        now -> now.text("status").equals(status),
                        "Authorization",
                        Api.basic("viewer"));
    }

    /** Each column of any table that holds one of these texts in any letter case, as in {@code event.body}. */
    public Set<String> columnsWith(String... texts) {
        JdbcClient jdbc = service.bean(JdbcClient.class);
        var found = new TreeSet<String>();
        for (String table : jdbc.sql("select tablename from pg_tables where schemaname = 'public'")
                .query(String.class)
                .list()) {
            for (String text : texts) {
                found.addAll(jdbc.sql("""
                        select distinct '%1$s.' || c.key from (select * from %1$s t where strpos(lower(t::text), :text) > 0 offset 0) t,
                            json_each_text(to_json(t)) c
                        where strpos(lower(c.value), :text) > 0""".formatted(table))
                        .param("text", text.toLowerCase(Locale.ROOT))
                        .query(String.class)
                        .list());
            }
        }
        return found;
    }

    /** All that is stored of a payment's rows, timelines and events, to look for what no marker can stand in for. */
    public String stored(String payment) {
        return service.bean(JdbcClient.class)
                .sql("""
                with own as (select * from operation where :id::uuid in (id, payment_id))
                select concat((select json_agg(own) from own),
                    (select json_agg(t) from timeline t where operation_seq in (select seq from own)),
                    (select string_agg(body, '') from event where strpos(body, :id) > 0))""")
                .param("id", payment.substring("pay_".length()))
                .query(String.class)
                .single();
    }

    private Api.Reply post(String path, ObjectNode body, String... members) {
        for (int i = 0; i < members.length; i += 2) {
            body.put(members[i], members[i + 1]);
        }
        return service.api().post(path, body, "Authorization", Api.basic("admin"));
    }
}
