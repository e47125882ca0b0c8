package dev.payonce.database;

import static dev.payonce.testing.Waits.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.zaxxer.hikari.HikariDataSource;
import dev.payonce.testing.Api;
import dev.payonce.testing.DeadPort;
import dev.payonce.testing.FakeProvider;
import dev.payonce.testing.Service;
import dev.payonce.testing.Settings;
import dev.payonce.testing.Sink;
import dev.payonce.testing.TestDatabase;
import dev.payonce.testing.Together;
import java.net.URI;
import java.sql.Connection;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.boot.flyway.autoconfigure.FlywayProperties;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

/** Migrations under a role that owns the schema, and the service under one that owns nothing. */
class MigrationRoleTest {

    private static final String PASSWORD = "a-password";

    private final TestDatabase database = TestDatabase.create();
    private final String owner = database.name() + "_owner";
    private final String app = database.name() + "_app";

    /** The grants that docs/deployment.md lists. */
    @BeforeEach
    void createRoles() {
        database.jdbc()
                .sql("""
                create role %1$s login password '%4$s';
                create role %2$s login password '%4$s';
                alter database %3$s owner to %1$s;
                alter default privileges for role %1$s grant select, insert, update, delete on tables to %2$s;
                alter default privileges for role %1$s grant usage, select, update on sequences to %2$s""".formatted(owner, app, database.name(), PASSWORD))
                .update();
    }

    @Test
    void theServiceWorksAsARoleThatOwnsNothing() {
        try (var acme = new FakeProvider("acme").on("*", "charge", FakeProvider.first(FakeProvider.status(500)));
                var webhook = new Sink();
                var service = new Service(new Settings(database)
                        .provider(acme, "timeout=30s")
                        .with("payonce.clients.shop.webhook.url", webhook.url())
                        .with("payonce.clients.shop.webhook.secret", FakeProvider.SECRET)
                        .with("spring.datasource.username", app)
                        .with("spring.datasource.password", PASSWORD)
                        .with("payonce.gaps.snapshot-restored", "once") // recording a gap moves a sequence
                        .with("spring.flyway.user", owner)
                        .with("spring.flyway.password", PASSWORD))) {
            Api api = service.api();
            String id = api.pay(Api.payment("acme", "tok_1")).id();
            api.reaches(id, "SUCCEEDED");

            assertThat(api.post("/v1/payments/" + id + "/refunds", "{}").gist()).isEqualTo("201 SUCCEEDED");
            assertThat(api.get("/v1/events").each("type")).contains("payment.succeeded", "refund.succeeded");
            eventually(() -> assertThat(webhook.accepted()).contains("refund.succeeded"));
            assertThat(api.post("/v1/ops/providers/acme/pause", "{}", "Authorization", Api.basic("admin"))
                            .status())
                    .isEqualTo(200);
            api.until("/v1/ops/summary", reply -> reply.status() == 200, "Authorization", Api.basic("admin"));
            api.until("/actuator/health/readiness", reply -> reply.status() == 200);

            JdbcClient pool = service.bean(JdbcClient.class);
            assertThat(pool.sql("select cause from gap").query(String.class).list())
                    .containsExactly("declared");
            assertThat(pool.sql("select distinct tableowner from pg_tables where schemaname = 'public'")
                            .query(String.class)
                            .list())
                    .containsExactly(owner);
            assertThatThrownBy(() -> pool.sql("alter table operation disable trigger final_status")
                            .update())
                    .rootCause()
                    .hasMessageContaining("must be owner");
        }
    }

    @Test
    void theOwnerBuildsDeferredIndexesThroughAHostListAndAgainAfterABuildWasCutOff() throws Exception {
        try (var dead = new DeadPort();
                Connection slow = database.dataSource().getConnection()) {
            DataSource asOwner = PrimaryFinder.of(
                    database.url().replace("//", "//" + URI.create(dead.url()).getAuthority() + ","),
                    url -> new DriverManagerDataSource(url, owner, PASSWORD),
                    () -> {});
            Flyway.configure().dataSource(asOwner).load().migrate();
            var indexes = new DeferredIndexes(
                    JdbcClient.create(new DriverManagerDataSource(database.url(), app, PASSWORD)), asOwner);
            JdbcClient jdbc = database.jdbc();
            String builders = " from pg_stat_progress_create_index where datname = current_database()";
            String aMinuteLater = "update deferred_index set claimed_at = claimed_at - interval '1 minute'";
            jdbc.sql("drop index operation_period, operation_search").update();
            slow.setAutoCommit(false);
            slow.createStatement().execute("lock table operation in row exclusive mode");

            var first = Together.start(() -> {
                indexes.build();
                return indexes.areBuilt();
            });
            eventually(
                    () -> assertThat(jdbc.sql("select pid" + builders).query().listOfRows())
                            .hasSize(1));
            jdbc.sql(aMinuteLater).update();
            indexes.build(); // a second instance leaves it alone, however long it takes
            jdbc.sql("select pg_terminate_backend(pid, 30000)" + builders)
                    .query()
                    .singleValue();
            assertThat(first.get()).isFalse();
            slow.rollback();

            indexes.build();
            assertThat(indexes.areBuilt()).isTrue();
        }
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            false, false, false
            true,  false, false
            false, true,  false
            true,  true,  false
            true,  false, true
            false, false, true
            """)
    void eachSettingIsHonouredAndThePoolsTimeoutsNeverApply(boolean ownUser, boolean ownUrl, boolean loginInUrl) {
        var settings = new FlywayProperties();
        if (ownUser) {
            settings.setUser(owner);
            settings.setPassword(PASSWORD);
        }
        if (ownUrl) {
            settings.setUrl(database.url() + "?ApplicationName=direct");
        }
        try (var pool = new HikariDataSource()) {
            String login = loginInUrl ? "user=" + app + "&password=" + PASSWORD + "&" : "";
            pool.setJdbcUrl(database.url() + "?" + login + "ApplicationName=pooled");
            pool.setUsername(loginInUrl ? null : app);
            pool.setPassword(loginInUrl ? null : PASSWORD);
            pool.setConnectionInitSql("set statement_timeout = '2500ms'");
            var flyway = Flyway.configure();

            new DatabaseSetup().migrationConnections(pool, settings).customize(flyway);

            assertThat(JdbcClient.create(flyway.getDataSource())
                            .sql("""
                                    select concat_ws(' ', current_user,
                                        current_setting('application_name'), current_setting('statement_timeout'))""")
                            .query(String.class)
                            .single())
                    .isEqualTo((ownUser ? owner : app) + (ownUrl ? " direct 0" : " pooled 0"));
        }
    }
}
