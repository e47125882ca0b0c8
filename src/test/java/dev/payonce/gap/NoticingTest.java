package dev.payonce.gap;

import static dev.payonce.testing.Waits.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.payonce.audit.AuditLog;
import dev.payonce.database.Outages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DelegatingDataSource;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import org.springframework.transaction.support.TransactionOperations;

/** Which changes of database are gaps. The instances here are only their heartbeats, which the test gives by hand. */
@Execution(ExecutionMode.CONCURRENT)
class NoticingTest {

    private final DelegatingDataSource address = new DelegatingDataSource();
    private final JdbcClient jdbc = JdbcClient.create((DataSource) address);
    private final GapLog log = new GapLog(jdbc, new AuditLog(jdbc, TransactionOperations.withoutTransaction()));

    private final class Instance {
        final RecordedGaps gaps;
        final Heartbeat heart;

        Instance(String label) {
            var settings = new GapSettings(Duration.ofMinutes(15), label);
            var commits = new RecentCommits();
            gaps = new RecordedGaps(jdbc, log, new ReportedIds(jdbc), commits, settings);
            heart = new Heartbeat(jdbc, gaps, commits, settings);
        }

        Instance() {
            this(null);
        }
    }

    @Test
    void aCrashIsNoGapButASnapshotIs() throws Exception {
        try (Postgres server = migrated(Postgres.create())) {
            var running = new Instance();
            server.crash();
            try (Postgres first = server.snapshot();
                    Postgres second = server.snapshot()) {
                server.start();
                running.heart.beat();
                jdbc.sql("vacuum full freeze").update();
                running.heart.beat();
                assertThat(causes()).isEmpty();
                assertThat(floor()).isOne();

                server.crash();
                first.start();
                assertRefusesWrites(jdbc);
                running.heart.beat();
                assertThat(causes()).containsExactly("missing_commits");

                first.crash();
                second.start();
                long lostFloor = running.gaps.versionFloor();
                assertThat(new Instance("monday").gaps.versionFloor()).isGreaterThan(lostFloor);
                new Instance("monday").heart.beat();
                running.heart.beat();
                assertThat(causes()).containsExactly("declared");

                new Instance("tuesday").heart.beat();
                new Instance("monday").heart.beat();
                assertThat(causes()).containsExactly("declared", "declared");
            }
        }
    }

    @Test
    void eachRecoveryToOnePointIsAGapAboveTheLast() throws Exception {
        try (Postgres server = migrated(Postgres.create());
                Postgres backup = server.backUp()) {
            var running = new Instance();
            Instant before = Instant.now();
            running.heart.beat();
            server.markRestorePoint();
            Instant after = Instant.now();
            running.heart.beat();
            server.crash();

            long lostFloor = 1;
            long lostPosition = 0;
            for (int round = 0; round < 2; round++) {
                try (Postgres restored = backup.recoverFrom(server)) {
                    assertRefusesWrites(restored.jdbc());
                    running.heart.beat();
                    new Instance().heart.beat();

                    assertThat(causes()).containsExactly("recovery");
                    assertThat(floor()).isEqualTo(running.gaps.versionFloor()).isBetween(lostFloor + 1, 1L << 53);
                    var gap = running.gaps.missedBy(lostFloor);
                    assertThat(gap.from()).isBetween(before, after);
                    assertThat(running.gaps.missedBy(floor())).isNull();
                    assertThat(running.gaps.repeatableAt(
                                    UUID.randomUUID(), gap.until().plusSeconds(899)))
                            .isEqualTo(gap);
                    assertThat(running.gaps.repeatableAt(
                                    UUID.randomUUID(), gap.until().plusSeconds(900)))
                            .isNull();
                    assertThat(number("nextval('event_position')")).isBetween(lostPosition + 1, 1L << 53);
                    lostFloor = floor();
                    lostPosition = number("setval('event_position', nextval('event_position') + 10000)");
                }
            }
        }
    }

    @Test
    void aConnectionFromBeforeAPromotionCannotWriteUnnoticed() throws Exception {
        try (Postgres primary = migrated(Postgres.create());
                Postgres standby = primary.standby(primary.database().port());
                Connection early = standby.owner().getConnection()) {
            var running = new Instance();
            standby.awaitReplayOf(primary);
            var session = JdbcClient.create(new SingleConnectionDataSource(early, true));
            assertRefusesWrites(session);

            failOver(primary, standby);

            assertRefusesWrites(session);
            running.heart.beat();
            assertThat(causes()).as("replication was asynchronous").containsExactly("recovery");
            assertThat(session.sql("select version_floor()").query(Long.class).single())
                    .isEqualTo(floor());
        }
    }

    @Test
    void aSynchronousFailoverIsNoGapOnceEveryRunningInstanceHasVouched() throws Exception {
        try (Postgres primary = migrated(Postgres.create());
                Postgres standby = primary.synchronousStandby()) {
            var first = new Instance();
            var second = new Instance();
            new Instance().heart.signOff();
            failOver(primary, standby);

            first.heart.beat();
            new Instance().heart.beat();
            assertRefusesWrites(jdbc);
            second.heart.beat();

            assertThat(floor()).isOne();
            assertThat(causes()).isEmpty();
        }
    }

    @Test
    void anInstanceThatDoesNotVouchLeavesAGap() throws Exception {
        try (Postgres primary = migrated(Postgres.create());
                Postgres standby = primary.synchronousStandby()) {
            var first = new Instance();
            var stopping = new Instance();
            failOver(primary, standby);
            stopping.heart.signOff();

            eventually(() -> {
                first.heart.beat();
                assertThat(causes()).containsExactly("recovery");
            });
        }
    }

    @Test
    void aCommitAfterTheLastHeartbeatMustBeThereToo() throws Exception {
        try (Postgres primary = migrated(Postgres.create());
                Postgres standby = primary.synchronousStandby()) {
            var running = new Instance();
            running.gaps.committed(UUID.randomUUID(), Instant.now());
            failOver(primary, standby);

            running.heart.beat();

            assertThat(causes()).containsExactly("recovery");
        }
    }

    @Test
    void aCopyWithinTheClusterIsAGap() throws Exception {
        try (Postgres server = migrated(Postgres.create())) {
            eventually(() -> server.admin("create database copy template payonce owner payonce"));
            server.admin("drop database payonce with (force)");
            server.admin("alter database copy rename to payonce");
            assertRefusesWrites(jdbc);
            new Instance().heart.signOff();
            assertThat(causes()).containsExactly("reload");

            jdbc.sql("with dumped as (delete from history returning *) insert into history select * from dumped")
                    .update();
            assertRefusesWrites(jdbc);
            new Instance().heart.signOff();
            assertThat(causes()).containsExactly("reload", "reload");
        }
    }

    /** The embedded PostgreSQL has no pg_dump, so this one runs on the machine's own. */
    @Test
    void aReloadedDumpIsAGap(@TempDir Path folder) throws Exception {
        Optional<Path> programs = installedPrograms();
        assumeTrue(programs.isPresent(), "needs Debian's postgresql");
        String dump = folder.resolve("dump").toString();
        try (Postgres server = migrated(Postgres.create(programs.get()));
                Postgres other = Postgres.create(programs.get())) {
            var running = new Instance();
            server.client("pg_dump", "-Fc", "-f", dump);

            for (Postgres target : List.of(server, server, other)) {
                long lostFloor = running.gaps.versionFloor();
                target.client("pg_restore", "--clean", "--if-exists", "--single-transaction", dump);
                address.setTargetDataSource(target.owner());
                assertRefusesWrites(jdbc);
                running.heart.beat();
                assertThat(causes()).containsExactly("reload");
                assertThat(floor()).isGreaterThan(lostFloor);
            }
        }
    }

    @Test
    void whereFunctionsAreWithheldEveryRestartIsAGap() throws Exception {
        try (Postgres server = Postgres.create()) {
            server.database()
                    .jdbc()
                    .sql("revoke all on function pg_control_system, pg_walfile_name from public")
                    .update();
            migrated(server);
            var running = new Instance();
            assertThat(causes()).isEmpty();

            server.crash();
            server.start();
            running.heart.beat();

            assertThat(causes()).hasSize(1);
        }
    }

    private static Optional<Path> installedPrograms() throws IOException {
        try (Stream<Path> versions = Files.isDirectory(Path.of("/usr/lib/postgresql"))
                ? Files.list(Path.of("/usr/lib/postgresql"))
                : Stream.empty()) {
            return versions.map(version -> version.resolve("bin"))
                    .filter(bin -> Files.exists(bin.resolve("initdb")))
                    .max(Comparator.naturalOrder());
        }
    }

    private Postgres migrated(Postgres server) {
        address.setTargetDataSource(server.owner());
        Flyway.configure().dataSource(server.owner()).load().migrate();
        return server;
    }

    private void failOver(Postgres primary, Postgres standby) {
        primary.crash();
        standby.promote();
        address.setTargetDataSource(standby.owner());
    }

    private static void assertRefusesWrites(JdbcClient session) {
        for (String call : List.of("version_floor()", "number_events('shop', 1)")) {
            assertThatThrownBy(() -> session.sql("select " + call).query().singleRow())
                    .hasMessageContaining("is being checked")
                    .matches(Outages::isOutage);
        }
    }

    private List<String> causes() {
        return log.open().stream().map(RecordedGap::cause).toList();
    }

    private long floor() {
        return number("version_floor()");
    }

    private long number(String expression) {
        return jdbc.sql("select " + expression).query(Long.class).single();
    }
}
