package dev.payonce.routing;

import static dev.payonce.settings.InvalidSettingException.check;

import dev.payonce.access.Client;
import dev.payonce.settings.InvalidSettingException;
import java.util.Currency;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Checks a rule's {@code when}. */
final class ConditionReader {

    private ConditionReader() {}

    static Condition read(String prefix, RoutingSettings.When when, Function<String, Optional<Client>> findClient) {
        List<Currency> currencies = listed(prefix + ".currency", when.currency()).stream()
                .map(code -> SettingValues.currency(prefix + ".currency", code))
                .distinct()
                .toList();
        Map<String, String> clients = new TreeMap<>();
        for (String name : listed(prefix + ".client", when.client())) {
            Client client = findClient
                    .apply(name.strip())
                    .orElseThrow(() ->
                            new InvalidSettingException(prefix + ".client", "must name entries of payonce.clients"));
            clients.put(client.name(), client.configuredName());
        }
        Long min = amount(prefix + ".min-amount", when.minAmount(), currencies);
        Long max = amount(prefix + ".max-amount", when.maxAmount(), currencies);
        check(min == null || max == null || min <= max, prefix + ".min-amount", "must not be above max-amount");
        Boolean present = flag(prefix + ".customer-present", when.customerPresent());
        return new Condition(currencies, clients, min, max, present, when.metadata());
    }

    private static @Nullable Boolean flag(String setting, @Nullable String text) {
        check(text == null || text.strip().matches("(?i)true|false"), setting, "must be true or false");
        return text == null ? null : Boolean.valueOf(text.strip());
    }

    private static List<String> listed(String setting, @Nullable List<String> values) {
        check(values == null || !values.isEmpty(), setting, "is empty; leave it out to match every payment");
        return values == null ? List.of() : values;
    }

    private static @Nullable Long amount(String setting, @Nullable String text, List<Currency> currencies) {
        if (text == null) {
            return null;
        }
        check(
                currencies.stream()
                                .map(Currency::getDefaultFractionDigits)
                                .distinct()
                                .count()
                        <= 1,
                setting,
                "cannot serve currencies with different numbers of decimals; give each its own rule");
        return SettingValues.minorUnits(setting, text);
    }
}
