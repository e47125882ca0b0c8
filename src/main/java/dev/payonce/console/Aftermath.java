package dev.payonce.console;

import dev.payonce.machine.Failure;
import dev.payonce.machine.Status;
import dev.payonce.operation.Operation;
import dev.payonce.operation.Totals;
import org.jspecify.annotations.Nullable;

/** What has become of a final operation's money, where its status alone would mislead. */
enum Aftermath {
    CONTRADICTED(Tone.BAD),
    DISPUTED(Tone.BAD),
    REFUNDED(Tone.PLAIN),
    PARTLY_REFUNDED(Tone.PLAIN),
    REFUNDING(Tone.DOUBT),
    CANCELLED(Tone.PLAIN),
    CANCELLING(Tone.DOUBT),
    CAPTURING(Tone.DOUBT),
    HELD(Tone.PLAIN),
    PARTLY_CAPTURED(Tone.PLAIN),
    VERIFIED(Tone.PLAIN);

    private final Tone tone;

    Aftermath(Tone tone) {
        this.tone = tone;
    }

    public String css() {
        return tone.css();
    }

    /** Null if the status says it all. */
    static @Nullable Aftermath of(Operation row) {
        if (row.status().isFinal() && row.state().inEffect() != (row.status() == Status.SUCCEEDED)) {
            return CONTRADICTED;
        }
        if (!row.id().isPayment()) {
            return null;
        }
        if (row.totals().disputed() > 0) {
            return DISPUTED;
        }
        Failure failure = row.state().failure();
        if (failure != null && failure.code() == Failure.Code.CANCELLED) {
            return CANCELLED;
        }
        return row.isPaid() ? ofPaid(row, row.totals()) : null;
    }

    private static @Nullable Aftermath ofPaid(Operation payment, Totals totals) {
        long amount = payment.origin().request().amount();
        if (totals.refunded() > 0) {
            return totals.refunded() >= payment.captured() && payment.capturable() == 0 ? REFUNDED : PARTLY_REFUNDED;
        }
        if (totals.refundReserved() > 0) {
            return REFUNDING;
        }
        if (amount == 0) {
            return VERIFIED;
        }
        if (payment.captured() > 0) {
            return payment.captured() < amount ? PARTLY_CAPTURED : null;
        }
        if (totals.cancelled() || totals.cancelling()) {
            return totals.cancelled() ? CANCELLED : CANCELLING;
        }
        return totals.holdUsed() || totals.isCapturing() ? CAPTURING : HELD;
    }
}
