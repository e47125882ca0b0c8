package dev.payonce.console;

import dev.payonce.api.FollowUpOrder;
import dev.payonce.api.PaymentStamp;
import dev.payonce.machine.Kind;
import dev.payonce.machine.Status;
import dev.payonce.money.Money;
import dev.payonce.operation.Operation;
import java.util.Locale;

/** What support can do with a payment's money, as the console offers it. */
enum MoneyAction {
    REFUND(Kind.REFUND, "Refund"),
    CAPTURE(Kind.CAPTURE, "Capture"),
    CANCEL(Kind.CANCELLATION, "Cancel payment");

    private final Kind kind;
    private final String label;

    MoneyAction(Kind kind, String label) {
        this.kind = kind;
        this.label = label;
    }

    Kind kind() {
        return kind;
    }

    public String slug() {
        return name().toLowerCase(Locale.ROOT);
    }

    public String label(Operation payment) {
        return this == CANCEL && payment.status().isFinal() ? "Cancel hold" : label;
    }

    public String path(Operation payment) {
        return PaymentPage.path(payment) + "/" + slug();
    }

    public String path(Operation payment, PaymentStamp seen) {
        return path(payment) + "?seen=" + seen.text();
    }

    /** The heading and the button of the last question. */
    String label(Operation payment, Money amount) {
        String verb = this != CANCEL ? label : payment.status().isFinal() ? "Release" : "Cancel the payment of";
        return verb + " " + Formats.money(amount);
    }

    String effect(Operation payment, FollowUpOrder order, Money amount) {
        String what = switch (this) {
            case REFUND ->
                "The customer gets " + Formats.money(amount) + " back."
                        + rest(payment.refundable(), amount, "can still be refunded");
            case CAPTURE ->
                "The customer pays " + Formats.money(amount) + "."
                        + rest(
                                payment.capturable(),
                                amount,
                                order.leavesRest() ? "stays held" : "is released, and can no longer be captured");
            case CANCEL ->
                payment.status().isFinal()
                        ? "The hold on " + Formats.money(amount) + " ends, and that can no longer be captured."
                        : "Payonce stops it, and voids it if the provider may have it. If it turns out to be paid, it stays paid.";
        };
        return what + " This cannot be undone. The client is told, but gets neither your name nor your reason.";
    }

    /** What to say on the page that follows, which goes on to show how it ends. */
    static StatusSummary outcome(Operation made) {
        StatusSummary summary = StatusSummary.of(made);
        Tone tone = made.status() == Status.FAILED ? Tone.BAD : summary.tone();
        String verdict = switch (made.status()) {
            case SUCCEEDED -> " succeeded.";
            case FAILED -> " failed. " + summary.headline();
            case PENDING -> " is recorded, and has not ended yet. Do not make it again.";
            case UNKNOWN -> " is in doubt. " + summary.headline() + " Do not make it again.";
        };
        return new StatusSummary(tone, Formats.operation(made) + verdict, "");
    }

    private static String rest(long all, Money taken, String fate) {
        long rest = all - taken.minor();
        return rest <= 0 ? "" : " The other " + Formats.money(rest, taken.code()) + " " + fate + ".";
    }
}
