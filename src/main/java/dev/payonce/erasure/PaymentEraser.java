package dev.payonce.erasure;

import dev.payonce.api.Fingerprints;
import dev.payonce.database.Text;
import dev.payonce.gap.Gaps;
import dev.payonce.machine.Gap;
import dev.payonce.machine.Input;
import dev.payonce.machine.Machine;
import dev.payonce.machine.OperationState;
import dev.payonce.operation.Erased;
import dev.payonce.operation.Operation;
import dev.payonce.operation.store.OperationErasure;
import java.time.Clock;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Erases a payment in one transaction, with all that belongs to it but its events. Erasing it again does no harm. */
@Component
final class PaymentEraser {

    private static final String OTHER_TABLES = """
            with disputes as (
                update dispute set reason = null, version = greatest(version + 1, :floor), updated_at = greatest(updated_at, now())
                where payment_id = :payment and reason is not null),
            news as (update early_news set news = without_providers_text(news), body = '' where payment_id = :payment),
            lost as (
                update unknown_reference set code = null, details = '[]', reason = case when reason is not null then :erased end
                where reference = any(array(
                    select reference from unknown_reference where operation_id = :payment
                    union all select reference from unknown_reference where payment_id = :payment))
                returning reference collate "default"),
            breaks as (
                update settlement_break set reason = :erased where scope_id = :payment and reason is not null
                returning 'brk_' || replace(id::text, '-', ''))
            update intervention set reason = :erased where reason is not null and id = any(array(
                select id from intervention where payment_id = :publicId
                union all select id from intervention where subject = any(array(table lost union all table breaks))))""";

    private final OperationErasure rows;
    private final Fingerprints fingerprints;
    private final RetentionPeriod retention;
    private final Tasks tasks;
    private final Machine machine;
    private final Gaps gaps;
    private final JdbcClient jdbc;
    private final Clock clock;

    PaymentEraser(
            OperationErasure rows,
            Fingerprints fingerprints,
            RetentionPeriod retention,
            Tasks tasks,
            Machine machine,
            Gaps gaps,
            JdbcClient jdbc,
            Clock clock) {
        this.rows = rows;
        this.fingerprints = fingerprints;
        this.retention = retention;
        this.tasks = tasks;
        this.machine = machine;
        this.gaps = gaps;
        this.jdbc = jdbc;
        this.clock = clock;
    }

    /** The caller brings the transaction. */
    Task.Outcome erase(Task task) {
        long floor = jdbc.sql("select version_floor()").query(Long.class).single();
        if (floor > gaps.versionFloor()) {
            return Task.Outcome.BUSY; // this instance has yet to hear of a gap
        }
        List<Operation> all = rows.lock(task.subject());
        if (all.isEmpty() || (task.erasure() == null && all.get(0).origin().isErased())) {
            return Task.Outcome.DONE;
        }
        // A repeat must have the body of the first request.
        if (all.stream().anyMatch(row -> !row.status().isFinal()) || (task.erasure() == null && retention.keeps(all))) {
            return Task.Outcome.WAITING;
        }
        Instant now = clock.instant();
        rows.replace(all.stream()
                .filter(row -> !row.origin().isErased())
                .map(row -> erased(row, floor, now))
                .toList());
        rows.eraseTimelines(all);
        jdbc.sql(OTHER_TABLES)
                .param("payment", task.subject())
                .param("publicId", Person.paymentId(task.subject()))
                .param("floor", floor)
                .param("erased", Text.ERASED)
                .update();
        if (task.erasure() != null) {
            tasks.addMethodSavedBy(task.subject(), task.erasure());
        }
        return Task.Outcome.DONE;
    }

    /** Its new version is one that no client has seen. That hides a gap which it has missed, so it hears of that now. */
    private Operation erased(Operation row, long floor, Instant now) {
        Gap missed = gaps.missedBy(row.version());
        OperationState state = missed == null
                ? row.state()
                : machine.on(row.state(), new Input.Restored(missed), now).state();
        Instant at = Collections.max(List.of(now, row.updatedAt().plus(1, ChronoUnit.MICROS)));
        return row.erased(new Erased(now, fingerprints.of(row.origin())))
                .next(state, Math.max(floor, row.version() + 1), at);
    }
}
