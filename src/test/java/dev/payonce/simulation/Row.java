package dev.payonce.simulation;

import dev.payonce.machine.Kind;
import dev.payonce.machine.OperationState;
import dev.payonce.machine.Schedule;
import dev.payonce.money.Money;
import dev.payonce.operation.Operation;
import dev.payonce.operation.Origin;
import dev.payonce.operation.store.MemoryStore;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** One operation: what the database holds of it now, and what the checks remember of its past. */
final class Row {

    final int number;
    final Kind kind;
    final Money amount;
    final Origin origin;

    /** It is the cancellation of an open payment. */
    boolean withdraws;

    /** All three are null while the database does not have it. */
    Operation stored;

    OperationState op;
    Schedule schedule;
    int writes;

    /** An assumption of the promises broke for this operation, so its final status may be wrong. */
    boolean excused;

    /** The provider carried it out behind an error, later than anyone could wait for. */
    boolean surprised;

    boolean resolvedByHand;
    boolean doubted;
    boolean challenged;
    boolean reported;
    boolean askedAboutNews;

    /** The provider refused or failed a revert. */
    boolean revertRefused;

    /** A revert or its news was lost, turned away or cut short on our side. */
    boolean revertDisturbed;

    boolean revertSent;
    boolean webhookLost;

    /** The database has forgotten some of it, or all of it. */
    boolean setBack;

    boolean lost;

    /** The provider whose webhook came while it was lost. */
    String reportedBy;

    /** Webhooks that came while it was lost. They are kept, and taken in if it is stored again. */
    final List<Runnable> keptWebhooks = new ArrayList<>(0);

    /** What its client has been told, on any history. */
    boolean toldSucceeded;

    long toldVersion;
    String succeededEvent;

    int submits;
    final Map<Integer, Integer> revertsAllowed = new HashMap<>();
    int idleWakes;
    long heldUntil;
    long landsUntil;

    Row(int number, Origin origin, Money amount) {
        this.number = number;
        this.kind = origin.id().kind();
        this.origin = origin;
        this.amount = amount;
    }

    /** Whether it is a last capture or a cancellation. */
    boolean closesHold() {
        return kind == Kind.CANCELLATION
                || (kind == Kind.CAPTURE && !origin.followUp().leavesRest());
    }

    void hold(MemoryStore.Stored now) {
        stored = now == null ? null : now.row();
        op = now == null ? null : stored.state();
        schedule = now == null ? null : now.schedule();
        writes++;
    }

    @Override
    public String toString() {
        return kind.name().toLowerCase(Locale.ROOT) + (number == 0 ? "" : " " + number);
    }
}
