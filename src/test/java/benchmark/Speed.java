package benchmark;

import static benchmark.Benchmark.median;
import static benchmark.Benchmark.print;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Throughput, latency and commits beside the {@link Floor}, in alternating rounds once both are warm. */
final class Speed {

    static final int CONNECTIONS = 32;

    private static final int ROUNDS = 7;

    private Speed() {}

    static void run(Rig rig) throws Exception {
        JdbcClient jdbc = rig.database("payonce");
        rig.database("floor");
        Stub provider = rig.stub(Stub::succeed);
        var servers = new LinkedHashMap<String, Server>();
        servers.put("floor", rig.floor("floor", provider));
        var orders = new Orders(rig);
        Server payonce = rig.payonce("payonce", provider, orders.settings());
        servers.put("payonce", payonce);
        OrdersRound ordering = (server, load, seconds) ->
                server.equals(payonce) ? orders.toPayonce(load, seconds) : orders.toFloor(load, seconds);
        for (Server server : servers.values()) {
            ordering.on(server, new Load(server, CONNECTIONS), 30);
            warmUp(server);
        }
        compare(
                "orders, " + CONNECTIONS + " connections, per second",
                servers,
                jdbc,
                server -> ordering.on(server, new Load(server, CONNECTIONS), 5),
                Load.Result::perSecond);
        compare(
                "orders, one client at 200 a second, median ms",
                servers,
                jdbc,
                server -> ordering.on(server, new Load(server, 1).at(200), 3),
                r -> r.millis(50));
        for (int connections : List.of(CONNECTIONS, 4 * CONNECTIONS)) {
            compare(
                    connections + " connections, per second",
                    servers,
                    jdbc,
                    server -> new Load(server, connections).run(5),
                    Load.Result::perSecond);
        }
        compare(
                "one client at 200 a second, median ms",
                servers,
                jdbc,
                server -> new Load(server, 1).at(200).run(3),
                r -> r.millis(50));
        compare(
                "1,000 a second, p99 ms",
                servers,
                jdbc,
                server -> new Load(server, CONNECTIONS).at(1000).run(3),
                r -> r.millis(99));
    }

    /** Leaves a flight recording of {@link Orders}, and prints where the database's time went. */
    static void profile(Rig rig) throws Exception {
        JdbcClient jdbc = rig.database("payonce");
        var orders = new Orders(rig);
        Server payonce = rig.payonce("payonce", rig.stub(Stub::succeed), orders.settings());
        orders.toPayonce(new Load(payonce, CONNECTIONS), 70);
        jdbc.sql("create extension pg_stat_statements").update();
        var recording = Rig.OUTPUT.resolve("payonce.jfr").toAbsolutePath();
        payonce.jcmd("JFR.start", "name=load", "settings=profile");
        orders.toPayonce(new Load(payonce, CONNECTIONS), 5);
        jdbc.sql("select pg_stat_statements_reset()").query().singleRow();
        Duration cpu = payonce.cpu();
        Load.Result result = orders.toPayonce(new Load(payonce, CONNECTIONS), 15);
        long micros = payonce.cpu().minus(cpu).toNanos() / 1000 / result.succeeded();
        payonce.jcmd("JFR.stop", "name=load", "filename=" + recording);
        print(
                "%.0f a second, %d microseconds of JVM time each; recording in %s",
                result.perSecond(), micros, recording);
        jdbc.sql("""
                        select calls, rows, round(total_exec_time) as ms, wal_bytes, left(regexp_replace(query, '\\s+', ' ', 'g'), 60) as query
                        from pg_stat_statements order by total_exec_time desc limit 10""").query().listOfRows().forEach(row -> print("%s", row));
    }

    static void warmUp(Server server) throws Exception {
        new Load(server, CONNECTIONS).run(50);
        new Load(server, 1).run(20); // a lone payment takes other paths, and leaves the compiler a core
    }

    private static final class Totals {
        long commits;
        long succeeded;
        long others;
        long cpuMicros;
    }

    private interface Round {
        Load.Result on(Server server) throws Exception;
    }

    private interface OrdersRound {
        Load.Result on(Server server, Load load, int seconds) throws Exception;
    }

    private static void compare(
            String title,
            Map<String, Server> servers,
            JdbcClient jdbc,
            Round round,
            java.util.function.ToDoubleFunction<Load.Result> figure)
            throws Exception {
        var figures = new HashMap<String, List<Double>>();
        var totals = new HashMap<String, Totals>();
        for (int i = 0; i < ROUNDS; i++) {
            for (var server : servers.entrySet()) {
                long before = writingTransactions(jdbc);
                Duration cpu = server.getValue().cpu();
                Load.Result result = round.on(server.getValue());
                figures.computeIfAbsent(server.getKey(), name -> new ArrayList<>())
                        .add(figure.applyAsDouble(result));
                Totals total = totals.computeIfAbsent(server.getKey(), name -> new Totals());
                total.commits += writingTransactions(jdbc) - before;
                total.succeeded += result.succeeded();
                total.others += result.others();
                total.cpuMicros += server.getValue().cpu().minus(cpu).toNanos() / 1000;
            }
        }
        print("%s: ratio %.2f", title, median(figures.get("payonce")) / median(figures.get("floor")));
        for (String name : servers.keySet()) {
            List<Double> all = figures.get(name);
            Totals total = totals.get(name);
            print(
                    "  %-8s %9.2f (%.2f to %.2f), %.2f commits and %d microseconds of JVM time each, %d not succeeded",
                    name,
                    median(all),
                    Collections.min(all),
                    Collections.max(all),
                    (double) total.commits / (double) total.succeeded,
                    total.cpuMicros / total.succeeded,
                    total.others);
        }
    }

    private static long writingTransactions(JdbcClient jdbc) {
        return jdbc.sql("select pg_snapshot_xmax(pg_current_snapshot())::text::bigint")
                .query(Long.class)
                .single();
    }
}
