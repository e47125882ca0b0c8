package dev.payonce.dispute;

import dev.payonce.database.Text;
import dev.payonce.money.Money;
import dev.payonce.provider.spi.DisputeReport;
import dev.payonce.provider.spi.DisputeStatus;
import java.time.Instant;
import java.util.Comparator;
import java.util.Objects;
import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What a dispute's reports add up to, in whatever order they came.
 *
 * @param isUnnamed no report has given the dispute's own id yet
 * @param rank of the report that counts
 * @param deadlineSetAt when the provider first named this deadline, if it says
 * @param answeredAt when the merchant last answered, if the provider says
 */
record DisputeState(
        String providerId,
        boolean isUnnamed,
        long rank,
        DisputeStatus status,
        Money amount,
        @Nullable String reason,
        @Nullable Instant deadline,
        @Nullable Instant deadlineSetAt,
        @Nullable Instant answeredAt) {

    private static final int MAX_TEXT = 255;
    private static final BinaryOperator<@Nullable Instant> EARLIER =
            BinaryOperator.minBy(Comparator.nullsLast(Comparator.naturalOrder()));
    private static final BinaryOperator<@Nullable Instant> LATER =
            BinaryOperator.maxBy(Comparator.nullsFirst(Comparator.naturalOrder()));

    static DisputeState of(DisputeReport report) {
        return new DisputeState(
                Objects.requireNonNull(Text.fit(report.providerId(), MAX_TEXT)),
                report.isUnnamed(),
                report.rank(),
                report.status(),
                report.amount(),
                Text.fit(report.reason(), MAX_TEXT),
                report.respondBy(),
                report.respondBy() == null ? null : report.at(),
                report.isAnswer() ? report.at() : null);
    }

    DisputeState withoutReason() {
        return new DisputeState(providerId, isUnnamed, rank, status, amount, null, deadline, deadlineSetAt, answeredAt);
    }

    DisputeState plus(DisputeState told) {
        DisputeState newer = told.rank > rank ? told : this;
        DisputeState older = told.rank > rank ? this : told;
        return new DisputeState(
                isUnnamed && !told.isUnnamed ? told.providerId : providerId,
                isUnnamed && told.isUnnamed,
                newer.rank,
                newer.status,
                newer.amount,
                newer.reason == null ? older.reason : newer.reason,
                newer.deadline,
                Objects.equals(deadline, told.deadline)
                        ? EARLIER.apply(deadlineSetAt, told.deadlineSetAt)
                        : newer.deadlineSetAt,
                LATER.apply(answeredAt, told.answeredAt));
    }

    /** The deadline, for as long as an answer is due. */
    @Nullable
    Instant respondBy() {
        boolean answered = answeredAt != null && deadlineSetAt != null && !answeredAt.isBefore(deadlineSetAt);
        return answered || status.isDecided() ? null : deadline;
    }

    /** How much of this payment it takes. With no rate to convert another currency, that is all of it. */
    long countedAgainst(Money payment) {
        if (!status.takesMoney()) {
            return 0;
        }
        return amount.currency().equals(payment.currency()) ? amount.minor() : payment.minor();
    }

    /** Whether a client would see no difference. */
    boolean looksLike(DisputeState other) {
        return status == other.status
                && amount.equals(other.amount)
                && providerId.equals(other.providerId)
                && Objects.equals(reason, other.reason)
                && Objects.equals(respondBy(), other.respondBy());
    }
}
