package dev.payonce.routing;

import static dev.payonce.settings.InvalidSettingException.check;

import dev.payonce.money.Money;
import dev.payonce.settings.InvalidSettingException;
import java.util.Currency;

/** Reads the values that rules and fees have in common. */
final class SettingValues {

    private SettingValues() {}

    static Currency currency(String setting, String code) {
        return Money.currencyOf(code.strip())
                .orElseThrow(() -> new InvalidSettingException(setting, "must name ISO 4217 currencies, such as EUR"));
    }

    static long minorUnits(String setting, String text) {
        check(
                text.strip().matches("\\d{1,18}"),
                setting,
                "must be a whole number of minor units, such as 1050 for 10.50 EUR");
        return Long.parseLong(text.strip());
    }

    /** With or without a percent sign. */
    static double percent(String setting, String text) {
        String number = text.strip().replaceFirst(" ?%$", "");
        check(number.matches("\\d{1,9}(\\.\\d+)?"), setting, "must be a number of 0 or more, such as 30 or 1.4");
        return Double.parseDouble(number);
    }
}
