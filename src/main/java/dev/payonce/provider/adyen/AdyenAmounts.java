package dev.payonce.provider.adyen;

import dev.payonce.money.Money;
import java.util.Currency;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Converts between ISO 4217 minor units and Adyen's, which differ for four currencies. */
final class AdyenAmounts {

    private static final Map<String, Integer> DECIMALS = Map.of("CLP", 2, "ISK", 2, "CVE", 0, "IDR", 0);

    private AdyenAmounts() {}

    /** Empty if digits would be lost. */
    static Optional<Long> toAdyen(Money amount) {
        return amount.withDecimals(decimals(amount.currency()));
    }

    /** Empty if a part is missing, the currency is unknown or digits would be lost. */
    static Optional<Money> fromAdyen(@Nullable Long value, @Nullable String code) {
        if (value == null || code == null) {
            return Optional.empty();
        }
        return Money.currencyOf(code).flatMap(currency -> Money.fromDecimals(value, decimals(currency), currency));
    }

    private static int decimals(Currency currency) {
        return DECIMALS.getOrDefault(currency.getCurrencyCode(), currency.getDefaultFractionDigits());
    }
}
