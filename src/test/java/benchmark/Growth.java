package benchmark;

import static benchmark.Benchmark.median;
import static benchmark.Benchmark.print;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Throughput with 500,000 and with 5 million stored payments, and how many rows each kind of query reads. */
final class Growth {

    private static final List<String> QUERIES = List.of(
            "/v1/payments",
            "/v1/payments?status=FAILED",
            "/v1/payments?cursor=1000",
            "/v1/payments?order_id=none",
            "/v1/events",
            "/v1/ops/payments?provider=none",
            "/v1/ops/payments?status=UNKNOWN",
            "/v1/ops/payments?attention=true",
            "/v1/ops/payments?q=none",
            "/v1/ops/payments/ID",
            "/v1/ops/providers",
            "/v1/ops/alerts",
            "/actuator/prometheus",
            "/console",
            "/console/attention",
            "/console/doubt",
            "/console/payments",
            "/console/payments?q=none",
            "/console/payments/ID");

    private Growth() {}

    static void run(Rig rig) throws Exception {
        Stub provider = rig.stub(Stub::succeed);
        JdbcClient smallDatabase = rig.database("small");
        JdbcClient largeDatabase = rig.database("large");
        Server small = rig.payonce("small", provider);
        Server large = rig.payonce("large", provider);
        Speed.warmUp(small);
        Speed.warmUp(large);
        fill(smallDatabase, 500_000);
        fill(largeDatabase, 5_000_000);
        var few = new ArrayList<Double>();
        var many = new ArrayList<Double>();
        for (int round = 0; round < 7; round++) {
            few.add(new Load(small, Speed.CONNECTIONS).run(5).perSecond());
            many.add(new Load(large, Speed.CONNECTIONS).run(5).perSecond());
        }
        print(
                "from 500,000: %.0f a second; from 5 million: %.0f; ratio %.2f",
                median(few), median(many), median(many) / median(few));
        print(
                "%s",
                largeDatabase
                        .sql("select pg_database_size('large') / count(*) || ' bytes a payment' from operation")
                        .query(String.class)
                        .single());
        query(large, largeDatabase);
    }

    /** Copies a real payment, with its timeline, event and movement, under random ids. */
    private static void fill(JdbcClient jdbc, long size) {
        long last = jdbc.sql("select max(seq) from operation").query(Long.class).single();
        long missing = Math.max(0, size - last);
        // It would queue each copy for the settlement review, which an ordinary payment is spared.
        jdbc.sql("alter table operation disable trigger book_new").update();
        copy(
                jdbc,
                "operation",
                "true",
                "seq",
                Map.of("id", "gen_random_uuid()", "provider_id", "'ch_' || gen_random_uuid()"),
                missing);
        jdbc.sql("alter table operation enable trigger book_new").update();
        jdbc.sql("""
                insert into movement (subject_id, payment_id, amount, reverses, turn, kind, currency, provider, client)
                select id, id, amount, false, 0, kind, currency, provider, client from operation where seq > ?""").param(last).update();
        copy(jdbc, "timeline", "true", "id", Map.of("operation_seq", last + " + n"), missing);
        copy(jdbc, "event", "true", "seq", Map.of(), missing);
        jdbc.sql("vacuum analyze").update();
        jdbc.sql("checkpoint").update();
    }

    static void copy(
            JdbcClient jdbc, String table, String which, String generated, Map<String, String> changed, long copies) {
        List<String> columns = jdbc.sql(
                        "select column_name from information_schema.columns where table_name = ? and column_name <> ?")
                .params(table, generated)
                .query(String.class)
                .list();
        String values = columns.stream()
                .map(column -> changed.getOrDefault(column, column))
                .collect(Collectors.joining(", "));
        jdbc.sql("insert into %s (%s) select %s from (select * from %1$s where %s limit 1) one, generate_series(1, ?) n"
                        .formatted(table, String.join(", ", columns), values, which))
                .param(copies)
                .update();
    }

    /** Counts over a minute and a half, which takes in the worker, the alerts and a retention sweep. */
    private static void query(Server payonce, JdbcClient jdbc) throws Exception {
        String id = payonce.call("GET", "/v1/payments?limit=1", Server.AS_CLIENT, "")
                .member("id");
        String session = logIn(payonce);
        jdbc.sql("vacuum operation").update();
        Thread.sleep(12_000); // connections report their counts every 10 s
        jdbc.sql("select pg_stat_reset()").query().singleRow();
        for (String query : QUERIES) {
            String as = query.startsWith("/console")
                    ? session
                    : query.matches("/v1/(payments|events).*") ? Server.AS_CLIENT : Server.AS_OPERATOR;
            var millis = new ArrayList<Double>();
            int status = 0;
            for (int i = 0; i < 5; i++) {
                long start = System.nanoTime();
                status = payonce.call("GET", query.replace("ID", id), as, "").status();
                millis.add((double) (System.nanoTime() - start) / 1e6);
            }
            print("%-36s %d in %5.1f ms", query, status, median(millis));
        }
        Thread.sleep(75_000);
        jdbc.sql("""
                        select relname, seq_scan, (select sum(idx_tup_read) from pg_stat_user_indexes i where i.relid = t.relid) as index_entries_read
                        from pg_stat_user_tables t where relname in ('operation', 'timeline', 'event')""").query().listOfRows().forEach(row -> print("%s", row));
    }

    static String logIn(Server payonce) throws IOException {
        Wire.Message form = payonce.call("GET", "/console/login", "", "");
        String token = Wire.between(form.body(), "name=\"_csrf\" value=\"", "\"");
        String headers = cookie(form, "payonce_csrf") + "Content-Type: application/x-www-form-urlencoded\r\n";
        return cookie(
                payonce.call(
                        "POST",
                        "/console/login",
                        headers,
                        "username=admin&password=" + Server.PASSWORD + "&_csrf=" + token),
                "payonce_session");
    }

    private static String cookie(Wire.Message response, String name) {
        return "Cookie: " + name + "=" + Wire.between(response.head(), name + "=", ";") + "\r\n";
    }
}
