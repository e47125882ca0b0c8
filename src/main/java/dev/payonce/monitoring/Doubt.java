package dev.payonce.monitoring;

import dev.payonce.money.Money;
import java.time.Instant;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The charges, refunds, captures and cancellations that are UNKNOWN.
 *
 * @param amounts by currency, in alphabetical order
 * @param oldestAt when the oldest of them was created
 */
public record Doubt(
        long count, List<Amount> amounts, @Nullable Instant oldestAt) {

    static final Doubt NONE = new Doubt(0, List.of(), null);

    /** {@code count} operations that come to {@code amount} minor units. */
    public record Amount(String currency, long amount, long count) {

        public Money money() {
            return Money.of(amount, currency);
        }
    }

    Doubt plus(Doubt other) {
        var sums = new TreeMap<String, Amount>();
        Stream.concat(amounts.stream(), other.amounts.stream())
                .forEach(part -> sums.merge(
                        part.currency, part, (a, b) -> new Amount(a.currency, a.amount + b.amount, a.count + b.count)));
        boolean older = other.oldestAt != null && (oldestAt == null || other.oldestAt.isBefore(oldestAt));
        return new Doubt(count + other.count, List.copyOf(sums.values()), older ? other.oldestAt : oldestAt);
    }
}
