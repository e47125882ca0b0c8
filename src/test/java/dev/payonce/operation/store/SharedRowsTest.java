package dev.payonce.operation.store;

import static dev.payonce.testing.Waits.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.payonce.event.NewEvent;
import dev.payonce.event.Outbox;
import dev.payonce.machine.Lane;
import dev.payonce.machine.Schedule;
import dev.payonce.operation.Operation;
import dev.payonce.testing.Api;
import dev.payonce.testing.SharedService;
import dev.payonce.testing.Together;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.springframework.transaction.support.TransactionTemplate;
import tools.jackson.databind.JsonNode;

/** Rows that something else touches too: a newer release, or a session that holds a lock. */
class SharedRowsTest extends SharedService {

    @Test
    void membersOfANewerReleaseOutliveARewriteAndReachAFollowUp() {
        String pending = Api.token("pending");
        String id =
                api.pay(Api.payment("unpolled", pending), "Prefer", "wait=0").id();
        eventually(() -> assertThat(timeline(id)).hasSize(1));
        database.jdbc().sql("""
                update operation set version = version + 1, request = request::jsonb || '{"shopper": {"id": "7"}}',
                    progress = progress::jsonb || '{"routing": {"rule": "eu"}, "earlier_attempts": [{"hop": 0, "fee": 3}]}'
                where id = ?""").param(service.stored(id).id().value()).update();

        provider("unpolled")
                .notify(api, provider("unpolled").entry(pending, "charge").put("status", "succeeded"));
        String refund = api.post("/v1/payments/" + id + "/refunds", "{}").id();

        JsonNode progress = column("progress", id);
        assertThat(progress.at("/status").asString()).isEqualTo("SUCCEEDED");
        assertThat(progress.at("/routing/rule").asString()).isEqualTo("eu");
        assertThat(progress.at("/earlier_attempts/0/fee").asInt()).isEqualTo(3);
        assertThat(progress.has("poll_at")).as("a known member that has gone").isFalse();
        assertThat(column("request", refund).at("/shopper/id").asString()).isEqualTo("7");
    }

    /** With the pool's lock timeout of 2 s, each try would hold the commit lane that long, and only one would fit in. */
    @Test
    void aWriteToALockedRowLetsGoAgainAndAgainUntilItIsFree() throws SQLException {
        Operation row = service.stored(api.pay(payment()).id());
        var tries = new AtomicInteger();
        var counted = new NewEvent("evt_" + token, token, "test.counted", row.updatedAt(), new Object() {
            @JsonValue
            int written() {
                return tries.incrementAndGet();
            }
        });
        Operation next =
                row.next(row.state(), row.version() + 1, row.updatedAt().plusSeconds(1));
        var revision = new Revision(next, 1, new Schedule(Lane.FIRST, null, null, null), List.of(), List.of(counted));

        try (Connection holder = database.dataSource().getConnection();
                Statement lock = holder.createStatement()) {
            holder.setAutoCommit(false);
            lock.execute("select from operation where id = '" + row.id().value() + "' for update");
            var write = Together.start(() -> service.bean(OperationStore.class).update(row, revision));
            eventually(() -> assertThat(tries.get() >= 3 || write.isDone()).isTrue());
            holder.rollback();

            assertThat(write).succeedsWithin(Api.PATIENCE).isEqualTo(true);
        }
    }

    @Test
    void anyFeatureCanCommitAnEventWithItsChange() {
        Outbox outbox = service.bean(Outbox.class);
        var transactions = service.bean(TransactionTemplate.class);
        Function<String, NewEvent> event = type -> NewEvent.of(token, type, Instant.now(), Map.of("some_id", type));

        transactions.executeWithoutResult(done -> outbox.add(event.apply("thing.kept")));
        transactions.executeWithoutResult(undone -> {
            outbox.add(event.apply("thing.dropped"));
            undone.setRollbackOnly();
        });

        assertThatThrownBy(() -> outbox.add(event.apply("thing.alone"))).hasMessageContaining("transaction");
        assertThat(database.jdbc()
                        .sql("select body::json #>> '{data,some_id}' from event where client = ?")
                        .param(token)
                        .query(String.class)
                        .list())
                .containsExactly("thing.kept");
    }

    private static JsonNode column(String name, String id) {
        return Api.JSON.readTree(database.jdbc()
                .sql("select " + name + "::text from operation where id = ?")
                .param(service.stored(id).id().value())
                .query(String.class)
                .single());
    }
}
