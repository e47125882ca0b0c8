package dev.payonce.report.fetch;

import java.time.Duration;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;

/** One instance's turn at fetching from a provider. It lapses after a minute unless it is taken again. */
final class Lease {

    private static final String TAKE = """
            insert into report_fetch_lease as lease values (?, ?, now() + interval '1 min')
            on conflict (provider) do update set holder = excluded.holder, until = excluded.until
            where lease.holder = excluded.holder or lease.until <= now()""";

    private final JdbcClient jdbc;
    private final String provider;
    private final UUID holder = UUID.randomUUID();
    private volatile boolean held;
    private boolean ended;

    Lease(JdbcClient jdbc, String provider) {
        this.jdbc = jdbc;
        this.provider = provider;
    }

    synchronized boolean take() {
        held = !ended && jdbc.sql(TAKE).params(provider, holder).update() > 0;
        return held;
    }

    boolean isHeld() {
        return held;
    }

    /** No instance gets the next turn before the pause is over. */
    synchronized void end(Duration pause) {
        ended = true;
        held = false;
        jdbc.sql("update report_fetch_lease set holder = null, until = now() + ? * interval '1 s'"
                        + " where provider = ? and holder = ?")
                .params(pause.toSeconds(), provider, holder)
                .update();
    }
}
