package dev.payonce.console;

import dev.payonce.machine.OperationState;
import dev.payonce.operation.Operation;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The headline of a payment's page. It is no better than the worst that is known of anything under the payment. */
final class PaymentSummary {

    /** A second charge comes first, since no total shows it. */
    private static final Comparator<Operation> GRAVITY = Comparator.comparing(PaymentSummary::isSecondCharge)
            .thenComparing(row -> StatusSummary.of(row).tone() == Tone.BAD);

    private PaymentSummary() {}

    /** {@code others} are its earlier attempts, refunds, captures and cancellations. */
    static StatusSummary of(Operation payment, List<Operation> others, @Nullable String resolvedBy) {
        StatusSummary own = new OperationSummary(payment, others, resolvedBy).summary();
        List<Operation> troubled = others.stream()
                .filter(row -> StatusSummary.of(row).tone().warns() && !(payment.isPaid() && isMerelyOpen(row)))
                .sorted(GRAVITY.reversed())
                .toList();
        if (troubled.isEmpty()) {
            return own;
        }
        Operation worst = troubled.get(0);
        StatusSummary its = StatusSummary.of(worst);
        String name =
                worst.id().isAttempt() ? "Earlier attempt at " + worst.state().provider() : Formats.operation(worst);
        String sentence = name + ": " + (isSecondCharge(worst) ? its.text() : its.headline());
        boolean ownFirst = payment.state().attention() != null || OperationSummary.isContradicted(payment.state());
        StatusSummary both = ownFirst
                ? own.adding(sentence).atLeast(its.tone())
                : own.under(its.tone(), sentence, worst.id().isAttempt() ? "The payment itself:" : "As counted now:");
        return troubled.size() == 1
                ? both
                : both.adding("Also see " + Formats.count(troubled.size() - 1, "other operation") + " below.")
                        .atLeast(StatusSummary.of(troubled.get(1)).tone());
    }

    private static boolean isSecondCharge(Operation row) {
        return row.id().isAttempt() && row.state().inEffect();
    }

    /** {@link PaidSummary} tells of these. */
    private static boolean isMerelyOpen(Operation row) {
        OperationState state = row.state();
        return !state.status().isFinal()
                && state.attention() == null
                && state.watch().mismatch() == null;
    }
}
