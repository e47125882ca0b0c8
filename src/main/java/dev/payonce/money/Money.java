package dev.payonce.money;

import java.math.BigDecimal;
import java.util.Currency;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** A whole number of a currency's ISO 4217 minor unit. */
public record Money(long minor, Currency currency) {

    private static final Map<String, Currency> CURRENCIES = Currency.getAvailableCurrencies().stream()
            .filter(currency -> currency.getDefaultFractionDigits() >= 0)
            .collect(Collectors.toUnmodifiableMap(Currency::getCurrencyCode, currency -> currency));

    /** Throws {@link IllegalArgumentException} for a code that {@link #currencyOf} does not know. */
    public static Money of(long minor, String code) {
        return new Money(minor, currencyOf(code).orElseThrow(() -> new IllegalArgumentException("unknown currency")));
    }

    /** The currency with this code, in either letter case, unless it has no minor unit (gold, say). */
    public static Optional<Currency> currencyOf(String code) {
        // Some letters outside ASCII upper-case into it.
        return Optional.ofNullable(CURRENCIES.get(code))
                .or(() -> Optional.ofNullable(CURRENCIES.get(code.toUpperCase(Locale.ROOT)))
                        .filter(currency -> code.chars().allMatch(c -> c < 128)));
    }

    public String code() {
        return currency.getCurrencyCode();
    }

    public BigDecimal major() {
        return BigDecimal.valueOf(minor, currency.getDefaultFractionDigits());
    }

    /** This amount as a provider with that many decimals counts it; empty if digits would be lost. */
    public Optional<Long> withDecimals(int decimals) {
        return whole(major().movePointRight(decimals));
    }

    /** The reverse of {@link #withDecimals}. */
    public static Optional<Money> fromDecimals(long value, int decimals, Currency currency) {
        return whole(BigDecimal.valueOf(value, decimals).movePointRight(currency.getDefaultFractionDigits()))
                .map(minor -> new Money(minor, currency));
    }

    private static Optional<Long> whole(BigDecimal value) {
        try {
            return Optional.of(value.longValueExact());
        } catch (ArithmeticException inexact) {
            return Optional.empty();
        }
    }

    @Override
    public String toString() {
        return major().toPlainString() + " " + code();
    }
}
