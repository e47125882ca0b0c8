package dev.payonce.console;

import dev.payonce.machine.OperationState;
import dev.payonce.machine.Status;
import dev.payonce.operation.Operation;
import dev.payonce.operation.store.Timelines;
import dev.payonce.ops.Repairs;
import dev.payonce.timeline.TimelineEntries;
import dev.payonce.timeline.TimelineEntry;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Puts together what a payment's page says of each operation, and the repairs that it offers. */
record OperationViews(Repairs repairs, List<Timelines.Item> timeline, Instant now) {

    private static final Set<String> RESOLVING = Set.of("resolve", "confirm");

    /** {@code request} has the name and reason of the operator who asked for it. */
    record View(
            Operation row,
            StatusSummary summary,
            List<Button> buttons,
            @Nullable TimelineEntry request) {}

    /** A repair, and why it is refused now, if it is. */
    record Button(
            String slug,
            String label,
            String path,
            @Nullable String objection) {}

    View ofPayment(Operation payment, List<Operation> others) {
        return new View(payment, PaymentSummary.of(payment, others, resolvedBy(payment)), buttons(payment), null);
    }

    View of(Operation row) {
        StatusSummary summary = new OperationSummary(row, List.of(), resolvedBy(row)).summary();
        return new View(row, summary, buttons(row), latest(row, TimelineEntries::isRequest));
    }

    /** Resolving a routed payment may end only one attempt, and then says nothing of the payment's own end. */
    private @Nullable String resolvedBy(Operation row) {
        TimelineEntry entry = latest(row, one -> RESOLVING.contains(String.valueOf(one.action())));
        return entry != null && entry.status().isFinal() ? entry.actor() : null;
    }

    private @Nullable TimelineEntry latest(Operation row, Predicate<TimelineEntry> wanted) {
        return timeline.stream()
                .filter(item -> item.operation().equals(row.id()))
                .map(Timelines.Item::entry)
                .filter(wanted)
                .reduce((earlier, later) -> later)
                .orElse(null);
    }

    private List<Button> buttons(Operation row) {
        OperationState state = row.state();
        var buttons = new ArrayList<Button>();
        for (Repair repair : Repair.values()) {
            // Whatever forbids resolving as FAILED forbids SUCCEEDED too.
            String refusal = repairs.objection(row, repair.action(() -> Status.FAILED, () -> null));
            if (repair.isOffered(state) && (refusal == null || repair.isExpected(state))) {
                String path = "/console/actions/operations/" + row.id() + "/" + repair.slug()
                        + (repair == Repair.ACKNOWLEDGE ? "?attention=" + state.attention() : "");
                String objection = refusal == null ? repair.advice(state, now) : Formats.withReadableTimes(refusal);
                buttons.add(new Button(repair.slug(), repair.label(state), path, objection));
            }
        }
        return buttons;
    }
}
