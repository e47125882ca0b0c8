package benchmark;

import static benchmark.Benchmark.print;
import static java.util.Objects.requireNonNullElse;

import dev.payonce.machine.Kind;
import dev.payonce.operation.OperationId;
import java.io.IOException;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * Imports settlement reports of growing size while payments come in as fast as they can. One row in twenty is a refund,
 * and one charge in 10,000 has the wrong amount. {@code BOOKS_ROWS} gives other sizes, as in {@code 1000,50000}.
 */
final class Books {

    private static final String SIZES = requireNonNullElse(System.getenv("BOOKS_ROWS"), "100000,1000000");
    private static final String ON_DAY = "from movement where at >= ?::date and at < ?::date + 1";

    private Books() {}

    static void run(Rig rig) throws Exception {
        JdbcClient jdbc = rig.database("books");
        // With no delay, each report is also checked for what it lacks.
        Server payonce = rig.payonce("books", rig.stub(Stub::succeed), "payonce.providers.acme.settlement-delay=1s");
        new Load(payonce, Speed.CONNECTIONS).run(25);
        List<Integer> sizes = Stream.of(SIZES.split(",")).map(Integer::valueOf).toList();
        for (int i = 0; i < sizes.size(); i++) {
            var day = LocalDate.of(2020, 1, 1 + 2 * i);
            seed(jdbc, sizes.get(i), day);
            Path file = write(jdbc, day);
            jdbc.sql("vacuum analyze").update();
            jdbc.sql("checkpoint").update();
            measure(payonce, file);
        }
    }

    /** Copies a real payment under random ids. The triggers are off, which is quicker, so the movements are added here. */
    private static void seed(JdbcClient jdbc, int rows, LocalDate day) {
        var own = Map.of("id", "n.id", "provider_id", "'ch_' || n.id", "kind", "n.kind", "payment_id", "n.payment_id");
        List<String> columns = jdbc.sql(
                        "select column_name from information_schema.columns where table_name = 'operation' and column_name <> 'seq'")
                .query(String.class)
                .list();
        jdbc.sql("""
                set session_replication_role = replica;
                create temporary table n as
                with paid as (select gen_random_uuid() as id, k from generate_series(1, %1$d) k)
                select id, 'CHARGE' as kind, null::uuid as payment_id, k from paid
                union all select gen_random_uuid(), 'REFUND', id, %1$d + k / 19 from paid where k %% 19 = 0;
                insert into operation (%3$s) select %4$s from (select * from operation where status = 'SUCCEEDED' limit 1) one, n;
                insert into movement (at, subject_id, payment_id, amount, reverses, turn, kind, currency, provider, client)
                select '%2$s'::date + k * interval '10 ms', id, coalesce(payment_id, id), case kind when 'CHARGE' then 1999 else -1999 end,
                    false, 0, kind, 'EUR', 'acme', 'shop' from n""".formatted(
                                rows / 20 * 19,
                                day,
                                String.join(", ", columns),
                                String.join(
                                        ", ",
                                        columns.stream()
                                                .map(name -> own.getOrDefault(name, "one." + name))
                                                .toList())))
                .update();
    }

    /** In no order that helps. */
    private static Path write(JdbcClient jdbc, LocalDate day) throws IOException {
        Path file = Rig.OUTPUT.resolve("report.csv");
        try (var out = new PrintWriter(Files.newBufferedWriter(file))) {
            out.println("id,date,type,reference,provider_id,amount,currency,fee,payout");
            int[] charges = {0};
            jdbc.sql("select subject_id, amount " + ON_DAY + " order by random()")
                    .params(day, day)
                    .query(row -> {
                        UUID id = row.getObject(1, UUID.class);
                        long amount = row.getLong(2);
                        amount -= amount > 0 && ++charges[0] % 10_000 == 0 ? 1 : 0;
                        out.println(String.join(
                                ",",
                                "txn_" + id,
                                day.toString(),
                                amount > 0 ? "charge" : "refund",
                                new OperationId(Kind.CHARGE, id).referenceAt("acme"),
                                "ch_" + id,
                                BigDecimal.valueOf(amount, 2).toString(),
                                "EUR,0.30,payout_" + day));
                    });
        }
        return file;
    }

    private static void measure(Server payonce, Path file) throws Exception {
        double before = new Load(payonce, Speed.CONNECTIONS).run(8).perSecond();
        long start = System.nanoTime();
        var upload = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .build()
                .sendAsync(
                        HttpRequest.newBuilder(payonce.address("/v1/ops/providers/acme/reports"))
                                .headers(Server.AS_OPERATOR.strip().split(": "))
                                .headers("Content-Type", "text/csv", "Prefer", "respond-async")
                                .POST(HttpRequest.BodyPublishers.ofFile(file))
                                .build(),
                        HttpResponse.BodyHandlers.ofString());
        long paid = 0;
        long others = 0;
        JsonNode report = JsonMapper.shared().createObjectNode();
        for (int round = 0; !report.path("status").asString("").matches("done|failed"); round++) {
            Load.Result slice = new Load(payonce, Speed.CONNECTIONS).run(1);
            paid += slice.succeeded();
            others += slice.others();
            if (upload.isDone()) {
                String id = JsonMapper.shared()
                        .readTree(upload.join().body())
                        .get("id")
                        .asString();
                report = JsonMapper.shared()
                        .readTree(payonce.call("GET", "/v1/ops/reports/" + id, Server.AS_OPERATOR, "")
                                .body());
                if (round % 5 == 0) {
                    print("  %3.0f s: %s rows, %s", seconds(start), report.get("rows"), report.get("progress"));
                }
            }
        }
        double took = seconds(start);
        double after = new Load(payonce, Speed.CONNECTIONS).run(8).perSecond();
        print(
                "%s: %s rows (%d MB), %s matched, %s breaks, in %.1f s: %.0f microseconds a row",
                report.get("status").asString(),
                report.get("rows"),
                Files.size(file) >> 20,
                report.get("matched"),
                report.get("breaks"),
                took,
                took * 1e6 / report.get("rows").asDouble());
        print(
                "payments a second: %.0f before, %.0f meanwhile, %.0f after; ratio %.2f; %d not answered SUCCEEDED",
                before, (double) paid / took, after, (double) paid / took / Math.max(before, after), others);
    }

    private static double seconds(long since) {
        return (double) (System.nanoTime() - since) / 1e9;
    }
}
