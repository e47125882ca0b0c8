package dev.payonce.provider.stripe;

import dev.payonce.money.Money;
import dev.payonce.provider.spi.Adapter.Objection;
import java.util.Currency;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Converts between ISO 4217 minor units and Stripe's. */
final class StripeAmounts {

    /** MGA has two decimals in ISO 4217. */
    private static final Set<String> NO_DECIMALS = Set.of(
            "BIF", "CLP", "DJF", "GNF", "JPY", "KMF", "KRW", "MGA", "PYG", "RWF", "VND", "VUV", "XAF", "XOF", "XPF");

    /** These lost their decimals in ISO 4217, but kept them in Stripe's API. */
    private static final Set<String> KEPT_DECIMALS = Set.of("ISK", "UGX");

    private static final Set<String> THREE_DECIMALS = Set.of("BHD", "JOD", "KWD", "OMR", "TND");

    private StripeAmounts() {}

    /** Why Stripe cannot be asked for exactly this amount. */
    static Optional<Objection> objection(Money money) {
        Optional<Integer> decimals = decimals(money.currency());
        if (decimals.isEmpty()) {
            return Optional.of(new Objection("currency", "is not one that Stripe takes"));
        }
        // Of three decimals, Stripe wants the last to be 0.
        int usable = Math.min(decimals.get(), 2);
        if (money.withDecimals(usable).isPresent()) {
            return Optional.empty();
        }
        long step = (long) Math.pow(10, money.currency().getDefaultFractionDigits() - usable);
        return Optional.of(
                new Objection("amount", "must be a multiple of " + step + " for " + money.code() + " at Stripe"));
    }

    /** For an amount with no {@link #objection}. */
    static long toStripe(Money money) {
        return decimals(money.currency()).flatMap(money::withDecimals).orElseThrow();
    }

    /** Empty if it is no whole number of ISO minor units. */
    static Optional<Money> fromStripe(@Nullable Long amount, @Nullable String code) {
        if (amount == null || code == null) {
            return Optional.empty();
        }
        return Money.currencyOf(code)
                .flatMap(currency ->
                        decimals(currency).flatMap(decimals -> Money.fromDecimals(amount, decimals, currency)));
    }

    /** Empty where Stripe documents no convention, as a guess could be wrong by a factor of ten or more. */
    private static Optional<Integer> decimals(Currency currency) {
        String code = currency.getCurrencyCode();
        if (NO_DECIMALS.contains(code)) {
            return Optional.of(0);
        }
        if (THREE_DECIMALS.contains(code)) {
            return Optional.of(3);
        }
        return KEPT_DECIMALS.contains(code) || currency.getDefaultFractionDigits() == 2
                ? Optional.of(2)
                : Optional.empty();
    }
}
