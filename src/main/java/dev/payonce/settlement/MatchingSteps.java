package dev.payonce.settlement;

import static java.util.Objects.requireNonNull;

import dev.payonce.engine.Engine;
import dev.payonce.machine.Input;
import dev.payonce.operation.OperationId;
import dev.payonce.operation.store.Operations;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * One provider's matching, as short transactions that take turns across the fleet. Each finds the next step in the
 * database, so any instance carries on where another was killed. Reports go in the order in which they were read, and nothing is judged while
 * one is half stored: the rest of it could take a row back.
 */
@Component
final class MatchingSteps {

    private final JdbcClient jdbc;
    private final TransactionTemplate transaction;
    private final ReportRows rows;
    private final Coverage coverage;
    private final Reviews reviews;
    private final Payouts payouts;
    private final Operations operations;
    private final Engine engine;

    private record Open(long seq, UUID id, boolean isStored) {}

    private record Outcome(boolean more, List<Verdict.Evidence> untold) {

        static final Outcome MORE = new Outcome(true, List.of());
        static final Outcome NO_MORE = new Outcome(false, List.of());
    }

    MatchingSteps(
            JdbcClient jdbc,
            TransactionTemplate transaction,
            ReportRows rows,
            Coverage coverage,
            Reviews reviews,
            Payouts payouts,
            Operations operations,
            Engine engine) {
        this.jdbc = jdbc;
        this.transaction = transaction;
        this.rows = rows;
        this.coverage = coverage;
        this.reviews = reviews;
        this.payouts = payouts;
        this.operations = operations;
        this.engine = engine;
    }

    Run start(String provider) {
        return new Run(provider);
    }

    void findOverdue(String provider) {
        Optional<Instant> horizon = coverage.horizon(provider);
        for (int page = 0; page < 100 && horizon.isPresent(); page++) {
            if (!Boolean.TRUE.equals(transaction.execute(status -> takeTurn(provider)
                    && oldestOpen(provider) == null
                    && coverage.queueMissing(provider, horizon.get())))) {
                return;
            }
        }
    }

    private boolean takeTurn(String provider) {
        return jdbc.sql("select pg_try_advisory_xact_lock('report'::regclass::integer, hashtext(?))")
                .param(provider)
                .query(Boolean.class)
                .single();
    }

    private @Nullable Open oldestOpen(String provider) {
        return jdbc.sql("""
                select seq, id, phase from report where provider = ? and phase in ('MATCHING', 'CHECKING')
                order by touched_at limit 1""")
                .param(provider)
                .query((row, n) -> new Open(
                        row.getLong(1),
                        row.getObject(2, UUID.class),
                        row.getString(3).equals("CHECKING")))
                .optional()
                .orElse(null);
    }

    /** The steps that one instance takes for one provider, until it runs out of them or another instance has the turn. */
    final class Run {

        final String provider;
        private final Set<UUID> told = new HashSet<>();
        /** The report that is being checked, and the time up to which that looks for missing rows. */
        private long checking;

        private Optional<Instant> horizon = Optional.empty();

        private Run(String provider) {
            this.provider = provider;
        }

        /** Returns whether there may be another. */
        boolean step() {
            Outcome outcome =
                    requireNonNull(transaction.execute(status -> takeTurn(provider) ? next() : Outcome.NO_MORE));
            // Not sooner: a payment is judged only when all of its evidence has been told.
            if (outcome.untold().isEmpty()) {
                told.clear();
            }
            // The engine commits by itself, so this is outside the transaction.
            outcome.untold().forEach(this::tell);
            return outcome.more();
        }

        private Outcome next() {
            Open report = oldestOpen(provider);
            if (report == null) {
                Reviews.Batch batch = reviews.next(provider, null, told);
                return new Outcome(!batch.wasLast(), batch.untold());
            }
            if (report.isStored()) {
                return check(report);
            }
            if (!rows.storeChunk(provider, report.seq())) {
                update(report, "CHECKING", 0);
                coverage.joinDays(provider, report.seq());
            }
            return Outcome.MORE;
        }

        private Outcome check(Open report) {
            if (checking != report.seq()) {
                checking = report.seq();
                horizon = coverage.horizon(provider);
            }
            if (horizon.isPresent() && coverage.queueMissing(provider, horizon.get())) {
                return Outcome.MORE;
            }
            Reviews.Batch payments = reviews.next(provider, report.id(), told);
            Payouts.Batch paid = payments.wasLast() ? payouts.next(provider, report.id()) : new Payouts.Batch(false, 0);
            update(report, paid.wasLast() ? "DONE" : "CHECKING", payments.opened() + paid.opened());
            return new Outcome(true, payments.untold());
        }

        private void update(Open report, String phase, int opened) {
            jdbc.sql(
                            "update report set phase = ?, breaks = breaks + ?, completed_at = case when ? then now() end where seq = ?")
                    .params(phase, opened, phase.equals("DONE"), report.seq())
                    .update();
        }

        private void tell(Verdict.Evidence evidence) {
            var settled = new Input.Settled(provider, evidence.providerId());
            OperationId.parse(evidence.entry().publicId())
                    .flatMap(operations::find)
                    .ifPresent(row -> engine.readInReport(row, settled));
            told.add(evidence.entry().id());
        }
    }
}
