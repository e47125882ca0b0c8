package benchmark;

import static benchmark.Benchmark.print;

import java.util.Base64;
import java.util.concurrent.ThreadLocalRandom;
import org.springframework.jdbc.core.simple.JdbcClient;

/** 15 minutes at 1,000 payments a second, with events delivered and one call in a hundred answered with a 500. */
final class Soak {

    private Soak() {}

    static void run(Rig rig) throws Exception {
        JdbcClient jdbc = rig.database("payonce");
        Stub provider = rig.stub(request ->
                ThreadLocalRandom.current().nextInt(100) == 0 ? new Stub.Reply(500, "{}") : Stub.succeed(request));
        Server payonce = rig.payonce(
                "payonce",
                provider,
                "payonce.clients.shop.webhook.url="
                        + rig.stub(event -> new Stub.Reply(200, "{}")).url(),
                "payonce.clients.shop.webhook.secret=whsec_"
                        + Base64.getEncoder().encodeToString(new byte[32]));
        print("minute  succeeded  other  heap MB  threads  sockets and files  dead rows  vacuums  events waiting");
        for (int minute = 1; minute <= 15; minute++) {
            Load.Result result = new Load(payonce, 64).at(1000).run(60);
            var table = jdbc.sql("""
                            select n_dead_tup, autovacuum_count, (select count(*) from event where deliver_at is not null) as waiting
                            from pg_stat_user_tables where relname = 'operation'""").query().singleRow();
            print(
                    "%6d %10d %6d %8d %8d %18d %10s %8s %15s",
                    minute,
                    result.succeeded(),
                    result.others(),
                    payonce.liveHeapMegabytes(),
                    payonce.count("task"),
                    payonce.count("fd"),
                    table.get("n_dead_tup"),
                    table.get("autovacuum_count"),
                    table.get("waiting"));
        }
    }
}
