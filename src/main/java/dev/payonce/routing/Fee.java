package dev.payonce.routing;

import static dev.payonce.settings.InvalidSettingException.check;

import dev.payonce.money.Money;
import dev.payonce.provider.guard.ProviderSettings;
import java.util.Currency;
import java.util.HashMap;
import java.util.Map;

/**
 * What a provider takes of an approved payment.
 *
 * @param fixed in minor units; nothing in a currency that is not listed
 */
record Fee(double percent, Map<Currency, Long> fixed) {

    static final Fee NONE = new Fee(0, Map.of());

    /** If a fee that eats the whole payment left less than nothing, the provider that declines most would win. */
    private static final double LEAST_KEPT = 0.01;

    static Fee read(String provider, ProviderSettings.Fee settings) {
        String prefix = "payonce.providers." + provider + ".fee";
        double percent = SettingValues.percent(prefix + ".percent", settings.percent());
        check(percent < 100, prefix + ".percent", "must be below 100");
        Map<Currency, Long> fixed = new HashMap<>();
        settings.fixed()
                .forEach((code, amount) -> fixed.putIfAbsent( // the source that overrides the others comes first
                        SettingValues.currency(prefix + ".fixed", code),
                        SettingValues.minorUnits(prefix + ".fixed." + code, amount)));
        return new Fee(percent, fixed);
    }

    /** The part of this amount that is left after the fee. */
    double kept(Money amount) {
        double fixedPart = (double) fixed.getOrDefault(amount.currency(), 0L) / Math.max(1, amount.minor());
        return Math.max(LEAST_KEPT, 1 - percent / 100 - fixedPart);
    }
}
