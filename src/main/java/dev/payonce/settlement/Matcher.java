package dev.payonce.settlement;

import dev.payonce.database.Outages;
import dev.payonce.provider.guard.Provider;
import dev.payonce.provider.guard.Providers;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Does the providers' {@link MatchingSteps} in turn, on one thread and one connection, so that payments keep the rest. */
@Component
final class Matcher {

    private static final Logger LOG = LoggerFactory.getLogger(Matcher.class);

    private static final String WITH_WORK = """
            select provider from report where phase in ('MATCHING', 'CHECKING')
            union
            select p.name from unnest(?::text[]) p (name)
            where (select true from review where provider = p.name and due_at <= now() order by due_at limit 1)""";

    private final JdbcClient jdbc;
    private final Providers providers;
    private final MatchingSteps steps;
    private volatile boolean stopping;

    Matcher(JdbcClient jdbc, Providers providers, MatchingSteps steps) {
        this.jdbc = jdbc;
        this.providers = providers;
        this.steps = steps;
    }

    @EventListener(ContextClosedEvent.class)
    void stop() {
        stopping = true;
    }

    @Scheduled(fixedDelay = 250)
    void work() {
        Map<String, MatchingSteps.Run> runs = new HashMap<>();
        var pace = new Pace();
        for (int round = 0; !stopping && (round == 0 || !runs.isEmpty()); round++) {
            // A long import holds up no other provider's work.
            if (round % 10 == 0) {
                withWork().forEach(provider -> runs.computeIfAbsent(provider, steps::start));
            }
            runs.values().removeIf(run -> !step(run));
            pace.rest();
        }
    }

    /** Time passes, and with it the settlement delay of movements that no report has. */
    @Scheduled(initialDelay = 5000, fixedDelay = 5000)
    void findOverdue() {
        jdbc.sql(
                        "select distinct provider from report where checked_until < covers_until and phase in ('CHECKING', 'DONE')")
                .query(String.class)
                .list()
                .forEach(steps::findOverdue);
    }

    private List<String> withWork() {
        Object names = providers.all().stream().map(Provider::name).toArray(String[]::new);
        return jdbc.sql(WITH_WORK)
                .param(names)
                .query((row, n) -> row.getString(1))
                .list();
    }

    private static boolean step(MatchingSteps.Run run) {
        try {
            return run.step();
        } catch (RuntimeException e) {
            if (Outages.isOutage(e)) {
                Outages.report(e);
            } else {
                LOG.error("Matching for {} failed, and will be tried again", run.provider, e);
            }
            return false;
        }
    }
}
