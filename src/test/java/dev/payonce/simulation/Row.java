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

    /** The provider at which it was made; null if Payonce asked for it. */
    String madeAt;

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

    String toldProvider;
    long toldVersion;
    String succeededEvent;

    int submits;
    /** By provider and round. A payment shares it with its earlier attempts. */
    Map<String, Integer> revertsAllowed = new HashMap<>();

    int idleWakes;

    /** Since then, it has waited for an operator, and nothing but its own lookups has happened. Otherwise null. */
    Long unattendedSince;

    long heldUntil;
    long landsUntil;

    Row(int number, Origin origin, Money amount) {
        this.number = number;
        this.kind = origin.id().kind();
        this.origin = origin;
        this.amount = amount;
    }

    /** The row of an attempt that this payment has left. It stands for the payment's entry in that provider's books. */
    Row attempt(Origin left) {
        var attempt = new Row(number, left, amount);
        attempt.revertsAllowed = revertsAllowed;
        attempt.landsUntil = landsUntil;
        return attempt;
    }

    boolean isMadeAtProvider() {
        return madeAt != null;
    }

    boolean isAttempt() {
        return origin.id().isAttempt();
    }

    /** Providers know only the payment, so what they have done to an attempt is written down there. */
    void learnFrom(Row payment) {
        excused |= payment.excused;
        revertRefused |= payment.revertRefused;
        revertDisturbed |= payment.revertDisturbed;
        revertSent |= payment.revertSent;
        webhookLost |= payment.webhookLost;
        resolvedByHand |= payment.resolvedByHand;
        setBack |= payment.setBack;
        askedAboutNews |= payment.askedAboutNews; // news may have come before the attempt had a row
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
        if (isAttempt()) {
            return "attempt" + (op == null ? "" : " at " + op.provider());
        }
        return kind.name().toLowerCase(Locale.ROOT) + (number == 0 ? "" : " " + number);
    }
}
