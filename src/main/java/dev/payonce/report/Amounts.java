package dev.payonce.report;

import static dev.payonce.provider.guard.ReportSettings.DecimalSeparator.COMMA;
import static dev.payonce.provider.guard.ReportSettings.DecimalSeparator.POINT;

import dev.payonce.provider.guard.ReportSettings.DecimalSeparator;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.text.Normalizer;
import java.util.Currency;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads one file's amounts, in whichever country's spelling. */
final class Amounts {

    private static final int MAX_DECIMALS = 8;
    private static final int MAX_WHOLE_DIGITS = 13;

    /** A spreadsheet keeps 15 digits. Any more are the residue of binary fractions, as in 19.990000000000002. */
    private static final MathContext SPREADSHEET = new MathContext(15);

    private static final Pattern PLAIN = Pattern.compile("-?\\d+(?:\\.\\d{1,2})?");
    private static final Pattern SYMBOL = Pattern.compile(" ?(\\p{Sc}|(?<![A-Z])[A-Z]{3}(?![A-Z])) ?");
    private static final Pattern SIGNED = Pattern.compile("- ?(.+)|(.+)-|\\((.+)\\)");
    private static final Pattern TINY = Pattern.compile("\\d([.,]\\d+)?[eE]-\\d{1,2}");
    private static final Pattern WITH_POINT = spelling("[, ']", "\\.");
    private static final Pattern WITH_COMMA = spelling("[. ']", ",");

    private final Convention<DecimalSeparator> separator;

    Amounts(Convention<DecimalSeparator> separator) {
        this.separator = separator;
    }

    /** Groups are of three digits or, before the last one, of two as in India. */
    private static Pattern spelling(String group, String decimal) {
        return Pattern.compile(
                "(?=.*\\d)(\\d*|[1-9]\\d{0,2}(?:%1$s\\d{3})+|[1-9]\\d?(?:%1$s\\d\\d)+%1$s\\d{3})(?:%2$s(\\d*))?"
                        .formatted(group, decimal));
    }

    /** A workbook's number cell. */
    static BigDecimal ofNumber(String plain) {
        return bounded(new BigDecimal(plain));
    }

    BigDecimal ofText(String text, Currency currency) {
        if (PLAIN.matcher(text).matches()) {
            if (text.indexOf('.') >= 0) {
                separator.shown(POINT);
            }
            return ofNumber(text);
        }
        String bare = withoutSymbol(Normalizer.normalize(text, Normalizer.Form.NFKC), currency)
                .replace('\u2212', '-')
                .replace('\u2019', '\'');
        Matcher signed = SIGNED.matcher(bare);
        return signed.matches()
                ? unsigned(signed.replaceFirst("$1$2$3"), currency).negate()
                : unsigned(bare.startsWith("+") ? bare.substring(1) : bare, currency);
    }

    private static String withoutSymbol(String text, Currency currency) {
        Matcher symbol = SYMBOL.matcher(text);
        if (!symbol.find()) {
            return text;
        }
        String found = symbol.group(1);
        boolean ours = found.equals(currency.getCurrencyCode())
                || (found.length() == 1 && currency.getSymbol(Locale.US).endsWith(found));
        String before = text.substring(0, symbol.start());
        String after = text.substring(symbol.end());
        if (!ours || (hasDigit(before) && hasDigit(after))) {
            throw new BadValue("is no amount in " + currency + ". Write the number alone, as in 1234.50");
        }
        return before + after;
    }

    private static boolean hasDigit(String text) {
        return text.chars().anyMatch(Character::isDigit);
    }

    private BigDecimal unsigned(String text, Currency currency) {
        Matcher point = WITH_POINT.matcher(text);
        Matcher comma = WITH_COMMA.matcher(text);
        boolean byPoint = point.matches();
        boolean byComma = comma.matches();
        if (byPoint != byComma) {
            separator.shown(byPoint ? POINT : COMMA);
            return value(byPoint ? point : comma);
        }
        if (!byPoint) {
            if (TINY.matcher(text).matches()) {
                return ofNumber(text.replace(',', '.'));
            }
            throw new BadValue(
                    text.contains("E+")
                            ? "has an exponent, so a spreadsheet may have rounded it. Save it in full, as in 1234.50"
                            : "is no amount. Write it as in 1234.50 or 1234,50");
        }
        return value(value(point).compareTo(value(comma)) == 0 || choose(text, currency) == POINT ? point : comma);
    }

    /** For 1,234 or 1.234. Providers themselves write a point, so 1,234 yen and 1.234 dinars need no other sign. */
    private DecimalSeparator choose(String text, Currency currency) {
        boolean usual = currency.getDefaultFractionDigits() == (text.contains(",") ? 0 : 3);
        DecimalSeparator chosen = separator.decide(usual ? POINT : null);
        if (chosen == null) {
            throw new BadValue("may have decimals or thousands, and the file's other amounts do not settle which."
                    + " Write all amounts one way, or set the provider's reports.decimal-separator");
        }
        return chosen;
    }

    private static BigDecimal value(Matcher number) {
        String decimals = number.group(2);
        var digits = new StringBuilder("0");
        number.group(1).chars().filter(Character::isDigit).forEach(digits::appendCodePoint);
        return ofNumber(decimals == null ? digits.toString() : digits + "." + decimals);
    }

    private static BigDecimal bounded(BigDecimal value) {
        if (value.precision() - value.scale() > MAX_WHOLE_DIGITS) {
            throw new BadValue(
                    "has more than " + MAX_WHOLE_DIGITS + " digits. Check that the columns have not shifted");
        }
        BigDecimal rounded = value.round(SPREADSHEET);
        return rounded.scale() > MAX_DECIMALS ? rounded.setScale(MAX_DECIMALS, RoundingMode.HALF_EVEN) : rounded;
    }
}
