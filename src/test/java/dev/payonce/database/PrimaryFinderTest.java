package dev.payonce.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.payonce.testing.DatabaseProxy;
import dev.payonce.testing.TestDatabase;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

/** {@code bench/run patroni} has an old primary that wakes beside the new one. */
@Execution(ExecutionMode.CONCURRENT)
class PrimaryFinderTest {

    private final TestDatabase database = TestDatabase.create();

    @Test
    void aSilentFirstHostDoesNotKeepItFromTheSecond() throws Exception {
        try (var frozen = new DatabaseProxy(database)) {
            frozen.silence();

            assertThat(JdbcClient.create(among(frozen.database(), database))
                            .sql("select current_database()")
                            .query(String.class)
                            .single())
                    .isEqualTo(database.name());
        }
    }

    @Test
    void withNoPrimaryTheErrorNamesEachHost() throws Exception {
        try (var one = new DatabaseProxy(database);
                var other = new DatabaseProxy(database)) {
            one.cut();
            other.cut();

            assertThatThrownBy(among(one.database(), other.database())::getConnection)
                    .matches(Outages::isOutage)
                    .hasMessageContainingAll(
                            ":" + one.database().port(), ":" + other.database().port());
        }
    }

    private static DataSource among(TestDatabase first, TestDatabase second) {
        return PrimaryFinder.of(
                second.url().replace("//", "//" + first.host() + ":" + first.port() + ","),
                url -> new DriverManagerDataSource(url, TestDatabase.USER, TestDatabase.PASSWORD),
                () -> {});
    }
}
