package dev.payonce.database;

import static dev.payonce.testing.Waits.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.payonce.testing.Dumps;
import dev.payonce.testing.TestDatabase;
import dev.payonce.testing.Together;
import java.sql.Connection;
import java.sql.Statement;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Test;

class RacingWithdrawalsTest {

    private static final String WITHDRAW = """
            insert into operation overriding user value
            select copy.* from operation o, json_populate_record(o, json_build_object(
                'id', gen_random_uuid(), 'kind', 'CANCELLATION', 'payment_id', o.id, 'order_id', null, 'withdrawal', 'WAITING')) copy
            where o.seq = (select min(seq) from operation where kind = 'CHARGE' and status = 'PENDING')""";

    @Test
    void oneThatWaitedForAnotherIsRefused() throws Exception {
        TestDatabase database = TestDatabase.create();
        Dumps.load(Dumps.FIRST_RELEASE, database.dataSource());
        Flyway.configure().dataSource(database.dataSource()).load().migrate();

        try (Connection first = database.dataSource().getConnection();
                Statement statement = first.createStatement()) {
            first.setAutoCommit(false);
            assertThat(statement.executeUpdate(WITHDRAW)).isOne();
            var second = Together.start(() -> database.jdbc().sql(WITHDRAW).update());
            eventually(() -> assertThat(database.jdbc()
                            .sql(
                                    "select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'")
                            .query()
                            .listOfRows())
                    .hasSize(1));
            first.commit();

            assertThatThrownBy(second::join).hasMessageContaining("the payment is final or withdrawn");
        }
    }
}
