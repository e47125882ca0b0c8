package dev.payonce.console;

import dev.payonce.money.Money;
import dev.payonce.web.Problem;
import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.Currency;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * An amount to search for, as people write it: 19.99, 19,99, €19.99 or 1 234,50 PLN.
 *
 * @param currencies those that it could be in; empty for any
 */
record TypedAmount(BigDecimal major, List<Currency> currencies) {

    private static final String SIGN = "([\\p{L}\\p{Sc}]*(?:(?<=\\p{L})(?:\\.| \\p{L}+))?)";

    /** A bank statement shows a payment with a minus sign, and a whole amount may end in ",-". */
    private static final Pattern PARTS =
            Pattern.compile("[-−+]? ?" + SIGN + " ?[-−]?([.,]?\\d[\\d.,'’ ]{0,24}?)(?:[.,][-–])? ?" + SIGN);

    private static final Pattern WITH_POINT = spelling("[, '’]", "\\.");
    private static final Pattern WITH_COMMA = spelling("[. '’]", ",");

    /** @param chosen the form's currency */
    static TypedAmount read(String text, @Nullable Currency chosen) {
        Matcher parts = PARTS.matcher(Normalizer.normalize(text, Normalizer.Form.NFKC));
        if (!parts.matches()) {
            throw unreadable();
        }
        List<Currency> currencies = chosen == null ? List.of() : List.of(chosen);
        for (String sign : List.of(parts.group(1), parts.group(3))) {
            currencies = sign.isEmpty() ? currencies : narrow(currencies, sign);
        }
        int decimals = currencies.stream()
                .mapToInt(Currency::getDefaultFractionDigits)
                .max()
                .orElse(4);
        BigDecimal major = number(parts.group(2).strip(), decimals);
        if (major.stripTrailingZeros().scale() > decimals) {
            throw Problem.invalid(
                    "amount",
                    "has more decimals than " + (currencies.size() == 1 ? currencies.get(0) : "money") + " has");
        }
        return new TypedAmount(major, currencies);
    }

    /** Groups are of three digits or, before the last one, of two as in India. */
    private static Pattern spelling(String group, String point) {
        return Pattern.compile(
                "(\\d*|[1-9]\\d{0,2}(?:%1$s\\d{2,3})*%1$s\\d{3})(?:%2$s(\\d*))?".formatted(group, point));
    }

    private static BigDecimal number(String text, int decimals) {
        Matcher point = WITH_POINT.matcher(text);
        Matcher comma = WITH_COMMA.matcher(text);
        if (!point.matches() || !comma.matches()) {
            return value(point.matches() ? point : comma);
        }
        // Only 1,234 and 1.234 have two readings. The console itself writes dinars with a point.
        BigDecimal larger = value(point).max(value(comma));
        BigDecimal smaller = value(point).min(value(comma));
        if (larger.compareTo(smaller) == 0 || decimals < 3) {
            return larger;
        }
        if (decimals == 3 && text.contains(".")) {
            return smaller;
        }
        throw Problem.invalid(
                "amount",
                "could have thousands or decimals. Write %s, or %s with its currency".formatted(larger, smaller));
    }

    private static BigDecimal value(Matcher number) {
        if (!number.matches()) {
            throw unreadable();
        }
        return new BigDecimal(
                "0" + number.group(1).replaceAll("\\D", "") + "." + (number.group(2) == null ? "" : number.group(2)));
    }

    private static List<Currency> narrow(List<Currency> known, String sign) {
        List<Currency> meant = Money.currencyOf(sign)
                .map(List::of)
                .orElseGet(() -> Currency.getAvailableCurrencies().stream()
                        .filter(currency -> currency.getDefaultFractionDigits() >= 0 && isWritten(currency, sign))
                        .toList());
        if (meant.isEmpty()) {
            throw Problem.invalid(
                    "amount", "has a currency sign that is not known here. Write its code, as in 19.99 PLN");
        }
        List<Currency> both =
                known.isEmpty() ? meant : meant.stream().filter(known::contains).toList();
        if (both.isEmpty()) {
            throw Problem.invalid("amount", "names two different currencies, in itself or with the field Currency");
        }
        return both;
    }

    /** Every dollar and peso is "$" at home, and the yuan is "¥" too. */
    private static boolean isWritten(Currency currency, String sign) {
        String symbol = Normalizer.normalize(currency.getSymbol(Locale.US), Normalizer.Form.NFKC);
        String name = currency.getDisplayName(Locale.US);
        return switch (sign) {
            case "$" -> symbol.endsWith("$") || name.contains("Dollar") || name.contains("Peso");
            case "¥" -> symbol.endsWith("¥");
            case "US$" -> symbol.equals("$");
            default -> sign.equalsIgnoreCase(symbol) || sign.equalsIgnoreCase(name);
        };
    }

    private static Problem unreadable() {
        return Problem.invalid("amount", "must be one amount, such as 19.99, 19,99 or €19.99");
    }
}
