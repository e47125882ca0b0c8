package dev.payonce.provider.spi;

import dev.payonce.money.Money;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;

/**
 * What a provider says of a dispute at one moment.
 *
 * @param providerId the provider's id for the dispute
 * @param rank reports come in any order, and of one dispute's the one with the highest rank counts
 * @param respondBy until when the merchant can answer; null if no answer is due
 * @param isUnnamed the id may not be the dispute's own, so the report is matched by its payment and amount
 * @param at when the provider made the report. Only needed where a report that {@code isAnswer} has no rank
 * @param isAnswer the merchant has answered, which meets any deadline that was set before {@code at}
 */
public record DisputeReport(
        String providerId,
        DisputeStatus status,
        Money amount,
        long rank,
        @Nullable String reason,
        @Nullable Instant respondBy,
        boolean isUnnamed,
        @Nullable Instant at,
        boolean isAnswer) {

    private static final long MAX_AMOUNT = 9_999_999_999_999L;
    private static final Instant MAX_TIME = Instant.parse("9999-01-01T00:00:00Z");

    /** A time that no calendar has, such as the 0 that stands for "none" at some providers, counts as absent. */
    public DisputeReport {
        if (!isAmount(amount)) {
            throw new IllegalArgumentException("a dispute cannot be over " + amount);
        }
        respondBy = plausible(respondBy);
        at = plausible(at);
    }

    public static DisputeReport of(String providerId, DisputeStatus status, Money amount, long rank) {
        return new DisputeReport(providerId, status, amount, rank, null, null, false, null, false);
    }

    /** Whether a dispute can be over this amount. */
    public static boolean isAmount(Money amount) {
        return amount.minor() > 0 && amount.minor() <= MAX_AMOUNT;
    }

    public DisputeReport withReason(@Nullable String text) {
        return new DisputeReport(providerId, status, amount, rank, text, respondBy, isUnnamed, at, isAnswer);
    }

    public DisputeReport withRespondBy(@Nullable Instant deadline) {
        return new DisputeReport(providerId, status, amount, rank, reason, deadline, isUnnamed, at, isAnswer);
    }

    public DisputeReport unnamed() {
        return new DisputeReport(providerId, status, amount, rank, reason, respondBy, true, at, isAnswer);
    }

    public DisputeReport madeAt(@Nullable Instant time) {
        return new DisputeReport(providerId, status, amount, rank, reason, respondBy, isUnnamed, time, isAnswer);
    }

    public DisputeReport asAnswer() {
        return new DisputeReport(providerId, status, amount, rank, reason, respondBy, isUnnamed, at, true);
    }

    private static @Nullable Instant plausible(@Nullable Instant time) {
        return time != null && time.isAfter(Instant.EPOCH) && time.isBefore(MAX_TIME)
                ? time.truncatedTo(ChronoUnit.SECONDS)
                : null;
    }
}
