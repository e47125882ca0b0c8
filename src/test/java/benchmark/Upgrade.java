package benchmark;

import static benchmark.Benchmark.print;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.payonce.testing.Dumps;
import java.time.Duration;
import java.util.Map;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Starts the jar on 0.1.0's dump, grown to a million payments of which a thousand are open. */
final class Upgrade {

    private static final int PAID = 999_000;
    private static final int OPEN = 1000;

    private Upgrade() {}

    static void run(Rig rig) throws Exception {
        JdbcClient jdbc = rig.database("upgraded");
        Dumps.load(Dumps.FIRST_RELEASE, rig.dataSource("upgraded"));
        long last = jdbc.sql("select max(seq) from operation").query(Long.class).single();
        var fresh = Map.of(
                "id", "gen_random_uuid()", "provider_id", "'ch_' || gen_random_uuid()", "order_id", "order_id || n");
        Growth.copy(jdbc, "operation", "order_id = 'charge_SUCCEEDED'", "seq", fresh, PAID);
        Growth.copy(jdbc, "operation", "order_id = 'charge_PENDING'", "seq", fresh, OPEN);
        Growth.copy(jdbc, "timeline", "true", "id", Map.of("operation_seq", last + " + n"), PAID);
        Growth.copy(jdbc, "event", "type = 'payment.succeeded'", "seq", Map.of(), PAID);
        jdbc.sql("vacuum analyze").update();
        jdbc.sql("checkpoint").update();

        long start = System.nanoTime();
        Server payonce = rig.payonce("upgraded", rig.stub(Stub::succeed));
        print(
                "Ready after %.0f s, of which migrations took %s",
                secondsSince(start), jdbc.sql("""
                select round(sum(execution_time) / 1000.0) || ' s: ' || string_agg('V' || version || ' ' || execution_time, ', ')
                from flyway_schema_history where version <> '1'""").query(String.class).single());
        Load.Result load = new Load(payonce, 8).at(100).run(30);
        print(
                "Of the next 30 s of payments, %d succeeded and %d did not; p99 %.0f ms",
                load.succeeded(), load.others(), load.millis(99));
        awaitNone(
                jdbc,
                "select count(*) from operation where status = 'PENDING' and provider = 'acme' and order_id like 'charge_PENDING%'");
        print("The open payments were final within %.0f s", secondsSince(start));
        awaitNone(
                jdbc,
                "select count(*) from deferred_index where not exists (select from pg_index where indexrelid = to_regclass(name) and indisvalid)");
        print("The search indexes were built after %.0f s", secondsSince(start));
        assertThat(payonce.call("GET", "/v1/ops/payments?q=%23charge_succeeded99899", Server.AS_OPERATOR, "")
                        .status())
                .isEqualTo(200);
        assertThat(load.others()).isZero();
    }

    private static void awaitNone(JdbcClient jdbc, String count) {
        await().atMost(Duration.ofMinutes(10))
                .pollInterval(Duration.ofSeconds(2))
                .until(() -> jdbc.sql(count).query(Long.class).single() == 0);
    }

    private static double secondsSince(long start) {
        return (double) (System.nanoTime() - start) / 1e9;
    }
}
