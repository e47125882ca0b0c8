package dev.payonce.routing;

import dev.payonce.money.Money;
import java.util.ArrayList;
import java.util.Currency;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A rule's {@code when}. A part that is null or empty holds for every payment.
 *
 * @param clients each one's name in the settings, by the name that its rows carry
 * @param minAmount in minor units, and included, like {@code maxAmount}
 */
record Condition(
        List<Currency> currencies,
        Map<String, String> clients,
        @Nullable Long minAmount,
        @Nullable Long maxAmount,
        @Nullable Boolean customerPresent,
        Map<String, String> metadata) {

    boolean holdsFor(RouteRequest payment) {
        Money amount = payment.amount();
        return (currencies.isEmpty() || currencies.contains(amount.currency()))
                && (clients.isEmpty() || clients.containsKey(payment.client()))
                && (minAmount == null || amount.minor() >= minAmount)
                && (maxAmount == null || amount.minor() <= maxAmount)
                && (customerPresent == null || customerPresent == payment.customerPresent())
                && payment.metadata().entrySet().containsAll(metadata.entrySet());
    }

    String inWords() {
        var parts = new ArrayList<String>();
        if (!currencies.isEmpty()) {
            parts.add("in "
                    + String.join(
                            " or ",
                            currencies.stream().map(Currency::getCurrencyCode).toList()));
        }
        if (!clients.isEmpty()) {
            parts.add("from " + String.join(" or ", clients.values()));
        }
        if (minAmount != null) {
            parts.add("of at least " + inWords(minAmount));
        }
        if (maxAmount != null) {
            parts.add("of at most " + inWords(maxAmount));
        }
        if (customerPresent != null) {
            parts.add(customerPresent ? "with the customer present" : "with the customer absent");
        }
        new TreeMap<>(metadata).forEach((key, value) -> parts.add("with metadata " + key + " = \"" + value + "\""));
        return parts.isEmpty() ? "Every payment" : "Payments " + String.join(", ", parts);
    }

    private String inWords(long amount) {
        return currencies.isEmpty()
                ? amount + " minor units"
                : new Money(amount, currencies.get(0)).major().toPlainString();
    }
}
