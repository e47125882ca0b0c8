package dev.payonce.event;

import dev.payonce.access.Clients;
import dev.payonce.database.Columns;
import dev.payonce.database.RowsStatement;
import java.util.List;
import java.util.function.Function;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/** Commits an event together with the change that it tells of, for any feature. The feed and the webhook then carry it. */
@Component
public final class Outbox {

    private final Clients clients;
    private final RowsStatement insert;
    private final Columns<NewEvent> alone;

    Outbox(JdbcTemplate jdbc, Clients clients) {
        this.clients = clients;
        this.insert = new RowsStatement(jdbc, insertFrom("%s e"));
        this.alone = columns(new Columns<NewEvent>(), event -> event);
    }

    /** Adds the event to the transaction that is making its change. */
    public void add(NewEvent event) {
        if (!TransactionSynchronizationManager.isActualTransactionActive()) {
            throw new IllegalStateException("An event must be added in the transaction of its change");
        }
        insert.update(alone.of(List.of(event)));
    }

    /** For a change that is a single statement: its part that stores the rows {@code e}, which have the {@link #columns}. */
    public static String insertFrom(String source) {
        return """
                insert into event (id, client, type, body, created_at, queued_at, delivery, deliver_at)
                select e.id, e.client, e.type, e.body, e.at, e.at, case when e.deliver then 'PENDING' else 'NONE' end,
                    case when e.deliver then e.at end
                from\s""" + source;
    }

    public <T> Columns<T> columns(Columns<T> others, Function<T, NewEvent> event) {
        return others.add("id", "text", event.andThen(NewEvent::id))
                .add("client", "text", event.andThen(NewEvent::client))
                .add("type", "text", event.andThen(NewEvent::type))
                .add("body", "text", event.andThen(NewEvent::body))
                .add("at", "timestamptz", event.andThen(NewEvent::at))
                .add("deliver", "boolean", event.andThen(this::isDelivered));
    }

    /** A client that this instance does not know may have a webhook in the settings of another. */
    private boolean isDelivered(NewEvent event) {
        return clients.find(event.client())
                .map(client -> client.webhook() != null)
                .orElse(true);
    }
}
