package dev.payonce.operation.store;

import dev.payonce.operation.Operation;
import dev.payonce.web.Page;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The operations of every kind that ask for attention, oldest first. */
@Component
public final class AttentionQueue {

    private final JdbcClient jdbc;

    AttentionQueue(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    public Page<Operation> list(@Nullable String cursor, int limit) {
        var rows = jdbc.sql("select * from operation where attention is not null and seq > ? order by seq limit ?")
                .params(Page.cursor(cursor, 0), limit + 1)
                .query(Operations.ROW)
                .list();
        return Page.of(rows, limit, Operation::seq);
    }
}
