package dev.payonce.console;

import static java.util.Objects.requireNonNullElse;

import dev.payonce.access.Clients;
import dev.payonce.money.Money;
import dev.payonce.routing.RouteRequest;
import dev.payonce.web.Problem;
import java.util.Currency;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The form on which an operator tries the routing rules.
 *
 * @param amount in major units, as people write it
 * @param metadata as in {@code tier=gold; channel=app}
 */
record SamplePayment(
        @Nullable String amount,
        @Nullable String currency,
        @Nullable String client,
        @Nullable String customer,
        @Nullable String metadata,
        @Nullable List<String> candidates) {

    boolean isSent() {
        return amount != null;
    }

    /** Throws a {@link Problem} that names the field. */
    RouteRequest toRequest(Clients clients) {
        String name = clients.find(requireNonNullElse(client, ""))
                .orElseThrow(() -> Problem.invalid("client", "is not in the settings"))
                .name();
        return new RouteRequest(name, money(), !"absent".equals(customer), pairs());
    }

    private Money money() {
        Currency unit = Money.currencyOf(requireNonNullElse(currency, "").strip())
                .orElseThrow(() -> Problem.invalid("currency", "must be a code such as EUR"));
        return AmountToMove.readOrZero(requireNonNullElse(amount, ""), new Money(Long.MAX_VALUE, unit));
    }

    private Map<String, String> pairs() {
        var pairs = new HashMap<String, String>();
        for (String pair : requireNonNullElse(metadata, "").split(";", -1)) {
            String[] parts = pair.split("=", 2);
            if (parts.length == 2) {
                pairs.put(parts[0].strip(), parts[1].strip());
            } else if (!pair.isBlank()) {
                throw Problem.invalid("metadata", "must be pairs such as tier=gold; channel=app");
            }
        }
        return pairs;
    }
}
