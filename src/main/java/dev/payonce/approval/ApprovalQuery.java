package dev.payonce.approval;

import static java.time.temporal.ChronoUnit.HOURS;

import dev.payonce.money.Money;
import dev.payonce.web.Problem;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * The payments that were created from one time up to, and not including, another. The counts are kept by the hour, so
 * the period is widened to whole hours. A null member matches everything.
 */
public record ApprovalQuery(
        Instant from,
        Instant to,
        @Nullable String provider,
        @Nullable String currency,
        @Nullable String client) {

    public ApprovalQuery {
        from = from.truncatedTo(HOURS);
        to = to.minusNanos(1).truncatedTo(HOURS).plus(1, HOURS);
        if (currency != null) {
            currency = Money.currencyOf(currency.strip())
                    .orElseThrow(() -> Problem.invalid("currency", "must be an ISO 4217 code, such as EUR"))
                    .getCurrencyCode();
        }
    }
}
