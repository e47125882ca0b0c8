package benchmark;

import static benchmark.Benchmark.print;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import org.springframework.core.io.ClassPathResource;
import org.springframework.jdbc.core.simple.JdbcClient;

/** How long searches take on 5 million payments. The database is kept for the next run. */
final class Search {

    private static final int PAYMENTS = 5_000_000;
    private static final String OPERATORS = "/v1/ops/payments?limit=50&";

    /** For each filter: values that are common, rare and unused. Many pairs of common ones have no payment in common. */
    private static final List<List<String>> FILTERS = List.of(
            values("client", "shop", "billing", "kiosk", "none"),
            values("provider", "acme", "none"),
            values("status", "SUCCEEDED", "PENDING", "UNKNOWN"),
            values("attention", "true"),
            values(
                    "from",
                    "2024-01-01",
                    "2025-01-10&to=2025-01-10",
                    "2025-03-01T12:00:00Z&to=2025-03-01T12:01:00Z",
                    "2030-01-01"),
            values("amount", "999", "1999", "31337", "1"),
            values("currency", "EUR", "GBP", "JPY", "CHF"),
            values("shopper_id", "s-77", "none"),
            values("email", "person77@MAIL.example", "none@mail.example"),
            values("last4", "4242", "0077", "9999"),
            values("metadata", "web", "plan-7", "cart-77", "none"),
            values("q", "w", "inv-", "%23web-10001", "cus_77", "person77@mail.example", "none"));

    private static final List<String> CONSOLE = List.of(
            "",
            "amount=19,99",
            "amount=20",
            "amount=%2419.99",
            "amount=%249.99&q=inv",
            "amount=%E2%82%AC9.99&client=shop");

    private record Timing(String search, double millis) {}

    private Search() {}

    static void run(Rig rig) throws Exception {
        Stub provider = rig.stub(Stub::succeed);
        JdbcClient jdbc = rig.database("search");
        if (holds(jdbc, "to_regclass('provider_account') is not null")) {
            jdbc.sql("delete from provider_account").update(); // the stub has a new port in each run
        }
        Server payonce = rig.payonce("search", provider);
        if (!holds(jdbc, "exists (select from operation)")) {
            payonce.close();
            fill(jdbc);
            payonce = rig.payonce("search", provider);
        }
        awaitIndexes(jdbc);

        List<String> searches = searches();
        for (String search : searches.subList(0, 50)) {
            time(payonce, OPERATORS + search, Server.AS_OPERATOR); // warms the JVM
        }
        measure(payonce, OPERATORS, searches, Server.AS_OPERATOR);
        measure(payonce, OPERATORS + "cursor=1000000&", searches, Server.AS_OPERATOR);
        List<String> own = searches.stream()
                .filter(search -> search.matches("(&?(status|from|to|shopper_id)=[^&]*)+"))
                .toList();
        measure(payonce, "/v1/payments?limit=50&", own, Server.AS_CLIENT);
        String session = Growth.logIn(payonce);
        time(payonce, "/console/payments", session); // loads the templates
        measure(payonce, "/console/payments?", CONSOLE, session);
    }

    /** Leaves the search indexes to the next start, as an upgrade does. */
    private static void fill(JdbcClient jdbc) throws IOException {
        jdbc.sql("drop index operation_search, operation_period").update();
        jdbc.sql(new ClassPathResource("benchmark/payments.sql").getContentAsString(UTF_8))
                .param("size", PAYMENTS)
                .update();
        jdbc.sql("vacuum analyze operation").update();
    }

    private static void awaitIndexes(JdbcClient jdbc) throws InterruptedException {
        int seconds = 0;
        while (!holds(
                jdbc,
                "exists (select from pg_index where indexrelid = to_regclass('operation_search') and indisvalid)")) {
            Thread.sleep(1000);
            seconds++;
        }
        print("Waited %d s for the indexes", seconds);
        jdbc.sql("""
                        select relname, pg_size_pretty(pg_relation_size(oid)) from pg_class
                        where relname in ('operation', 'operation_search', 'operation_period')""").query().listOfRows().forEach(row -> print("%s", row.values()));
    }

    /** Each value alone, each pair, and 200 seeded picks of about five. */
    private static List<String> searches() {
        var searches = new ArrayList<String>();
        FILTERS.forEach(searches::addAll);
        for (int i = 0; i < FILTERS.size(); i++) {
            for (String one : FILTERS.get(i)) {
                FILTERS.stream().skip(i + 1L).flatMap(List::stream).forEach(other -> searches.add(one + "&" + other));
            }
        }
        var dice = new Random(1);
        for (int i = 0; i < 200; i++) {
            var search = new StringJoiner("&");
            FILTERS.stream()
                    .filter(values -> dice.nextInt(5) < 2)
                    .forEach(values -> search.add(values.get(dice.nextInt(Math.min(2, values.size())))));
            searches.add(search.toString());
        }
        return searches;
    }

    /** Each search runs once. The slowest run again, which shows how much of their time was spent on the disk. */
    private static void measure(Server payonce, String path, List<String> searches, String as) throws IOException {
        var timings = new ArrayList<Timing>();
        for (String search : searches) {
            timings.add(new Timing(search, time(payonce, path + search, as)));
        }
        timings.sort(Comparator.comparing(Timing::millis).reversed());
        print(
                "%s: %d searches, median %.0f ms",
                path, timings.size(), timings.get(timings.size() / 2).millis());
        for (Timing slow : timings.subList(0, 5)) {
            print("%6.0f ms, then %4.0f ms: %s", slow.millis(), time(payonce, path + slow.search(), as), slow.search());
        }
    }

    private static double time(Server payonce, String path, String as) throws IOException {
        long start = System.nanoTime();
        int status = payonce.call("GET", path, as, "").status();
        if (status != 200) {
            print("%s got %d", path, status);
        }
        return (double) (System.nanoTime() - start) / 1e6;
    }

    private static boolean holds(JdbcClient jdbc, String condition) {
        return jdbc.sql("select " + condition).query(Boolean.class).single();
    }

    private static List<String> values(String name, String... values) {
        return List.of(values).stream().map(value -> name + "=" + value).toList();
    }
}
