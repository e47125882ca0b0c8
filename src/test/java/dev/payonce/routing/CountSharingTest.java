package dev.payonce.routing;

import static dev.payonce.routing.Traffic.EUR;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.payonce.testing.TestDatabase;
import dev.payonce.testing.Together;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.springframework.core.io.ClassPathResource;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import org.springframework.jdbc.datasource.init.ResourceDatabasePopulator;

/** Instances on one PostgreSQL, with a virtual clock. */
class CountSharingTest {

    private static final Segment ACME = Segment.of("acme", EUR);
    private static final Segment BRL = Segment.of("acme", Traffic.payment("shop", 1, "BRL"));

    private final TestDatabase database = TestDatabase.create();
    private final SingleConnectionDataSource connection =
            new SingleConnectionDataSource(database.url(), TestDatabase.USER, TestDatabase.PASSWORD, true);
    private final JdbcTemplate jdbc = new JdbcTemplate(connection);
    private final RoutingCounts table = new RoutingCounts(jdbc);
    private final VirtualClock clock = new VirtualClock(0);

    CountSharingTest() {
        jdbc.execute("create table operation ()"); // the migration gives it a column
        new ResourceDatabasePopulator(new ClassPathResource("db/migration/V8__routing.sql")).execute(connection);
    }

    @AfterEach
    void disconnect() {
        connection.destroy();
    }

    private final class Instance {

        final ApprovalRates rates = new ApprovalRates(clock);
        final CountSharing sharing = new CountSharing(rates, table, clock);

        void sees(Segment segment, int approved, int failed) {
            rates.count(segment, new Counts(approved, failed, 0));
            tick();
        }

        void tick() {
            rates.refresh();
            sharing.share();
        }

        double rate(Segment segment) {
            return rates.estimate(segment).rate();
        }

        double attemptsLearnt() {
            UsualRate usual = rates.estimate(ACME).beliefs().get(0).usual();
            return usual.approved() + usual.failed() - UsualRate.UNKNOWN.approved() - UsualRate.UNKNOWN.failed();
        }
    }

    @Test
    void eachInstanceLearnsEveryAttemptOnce() {
        var one = new Instance();
        var two = new Instance();
        var quiet = new Instance();

        for (int second = 0; second < 35; second++) {
            one.sees(ACME, 6, 1);
            two.sees(ACME, 0, 3);
            quiet.tick();
            clock.advance(1);
        }

        assertThat(List.of(one, two, quiet, new Instance())).allSatisfy(instance -> {
            instance.tick();
            assertThat(instance.attemptsLearnt()).isCloseTo(350, within(0.001));
            assertThat(instance.rate(ACME)).isCloseTo(0.6, within(0.02));
        });
    }

    @Test
    void aRestartKnowsTheSegmentsAndTheLatestChange() {
        var before = new Instance();
        for (int period = 0; period < 30; period++) {
            clock.advance(10);
            before.sees(BRL, 2, 8);
            before.sees(ACME, period < 27 ? 95 : 60, period < 27 ? 5 : 40);
        }

        var after = new Instance();

        assertThat(after.rate(ACME)).isCloseTo(0.6, within(0.05)).isCloseTo(before.rate(ACME), within(0.01));
        assertThat(after.rate(BRL)).isCloseTo(0.2, within(0.05));
    }

    @Test
    void anInstanceThatWasCutOffLearnsAloneAndThenCatchesUp() {
        var cutOff = new Instance();
        var other = new Instance();
        jdbc.execute("alter table routing_count rename to unreachable");
        assertThatThrownBy(() -> cutOff.sees(ACME, 10, 0)).isInstanceOf(DataAccessException.class);
        jdbc.execute("alter table unreachable rename to routing_count");
        other.sees(ACME, 0, 100);
        clock.advance(300);

        cutOff.tick();

        assertThat(cutOff.attemptsLearnt()).isCloseTo(110, within(0.001));
    }

    @Test
    void aRestoreTakesNothingAwayAndSharingGoesOn() {
        var one = new Instance();
        var two = new Instance();
        one.sees(ACME, 100, 0);
        two.tick();

        jdbc.update("update routing_count set approved = 40");
        two.tick();
        one.sees(ACME, 5, 0);
        two.tick();

        assertThat(two.attemptsLearnt()).isCloseTo(105, within(0.001));
    }

    @Test
    void instancesThatWriteAtOnceLoseNothing() {
        var apart = new RoutingCounts(new JdbcTemplate(database.dataSource()));
        List<RoutingCounts.Row> rows = IntStream.range(0, 200)
                .mapToObj(i -> new RoutingCounts.Slot(clock.instant(), new Segment("acme", "EUR", true, "client-" + i)))
                .map(slot -> new RoutingCounts.Row(slot, Counts.APPROVED))
                .toList();
        List<RoutingCounts.Row> reversed =
                IntStream.range(0, 200).mapToObj(i -> rows.get(199 - i)).toList();

        Together.race(8, i -> {
            apart.add(i % 2 == 0 ? rows : reversed);
            return i;
        });

        assertThat(table.byProviderSince(Instant.EPOCH)).containsEntry("acme", new Counts(1600, 0, 0));
    }

    @Test
    void theTableKeepsAWeekAndItsNewestRows() {
        String fill = """
                insert into routing_count
                select now() - n * ?::interval, 'acme', 'EUR', true, 'shop', n, 0, 0 from generate_series(1, ?) n""";
        String oldest = "select max(approved) from routing_count";

        jdbc.update(fill, "25 hours", 10);
        table.prune();
        assertThat(jdbc.queryForObject(oldest, Integer.class)).isEqualTo(6);

        jdbc.update(fill, "1 second", RoutingCounts.MAX_ROWS + 10);
        table.prune();
        assertThat(jdbc.queryForObject(oldest, Integer.class)).isEqualTo(RoutingCounts.MAX_ROWS);
        assertThat(jdbc.queryForObject("select count(*) from routing_count", Integer.class))
                .isEqualTo(RoutingCounts.MAX_ROWS);
    }
}
