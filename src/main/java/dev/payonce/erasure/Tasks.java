package dev.payonce.erasure;

import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The queue of what is to be erased. Any instance takes from it, and takes over what a killed one had claimed. */
@Component
final class Tasks {

    private static final String CLAIM = """
            with claimed as (
                update erasure_task set due_at = now() + interval '30 seconds' where id = any(array(
                    select id from erasure_task where due_at <= now() order by due_at limit ? for update skip locked))
                returning *)
            select * from claimed order by id""";

    /** An operator's is tried again after a tenth of its age. The retention period is in no such hurry. */
    private static final String PUT_OFF = """
            update erasure_task set waiting = :waiting, due_at = now() + case
                when :waiting and erasure_id is null then interval '1 day'
                else least((now() - created_at) / 10, interval '1 minute') + interval '0.5 seconds' end
            where id = any(:ids)""";

    private final JdbcClient jdbc;

    Tasks(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    void add(UUID erasure, Task.Kind kind, Map<UUID, String> clientsBySubject) {
        jdbc.sql("""
                insert into erasure_task (erasure_id, kind, subject_id, client)
                select ?, ?, * from unnest(?::uuid[], ?::text[])""")
                .params(erasure, kind.name())
                .param(clientsBySubject.keySet().stream().map(UUID::toString).toArray(String[]::new))
                .param(clientsBySubject.values().toArray(String[]::new))
                .update();
    }

    /** A payment that was open when its erasure was asked for may have saved a method since. */
    void addMethodSavedBy(UUID payment, UUID erasure) {
        jdbc.sql("""
                with added as (
                    insert into erasure_task (erasure_id, kind, subject_id, client)
                    select :erasure, 'METHOD', id, client from payment_method where id = :payment and status <> 'DELETED'
                    on conflict do nothing returning id)
                update erasure set payment_methods = payment_methods + 1 where id = :erasure and exists (table added)""").param("erasure", erasure).param("payment", payment).update();
    }

    boolean anyDue() {
        return jdbc.sql("select exists (select from erasure_task where due_at <= now())")
                .query(Boolean.class)
                .single();
    }

    List<Task> claim(int most) {
        return jdbc.sql(CLAIM)
                .param(most)
                .query((row, n) -> new Task(
                        row.getLong("id"),
                        row.getObject("erasure_id", UUID.class),
                        Task.Kind.valueOf(row.getString("kind")),
                        row.getObject("subject_id", UUID.class),
                        row.getObject("created_at", OffsetDateTime.class).toInstant()))
                .list();
    }

    void record(Task.Outcome outcome, List<Task> tasks) {
        jdbc.sql(outcome == Task.Outcome.DONE ? "delete from erasure_task where id = any(:ids)" : PUT_OFF)
                .param("ids", tasks.stream().mapToLong(Task::id).toArray())
                .param("waiting", outcome == Task.Outcome.WAITING)
                .update();
    }
}
