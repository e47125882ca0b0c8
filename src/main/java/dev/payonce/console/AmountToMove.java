package dev.payonce.console;

import dev.payonce.money.Money;
import dev.payonce.web.Problem;
import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A {@link TypedAmount} for a refund, a capture or a sample payment. A search may guess at what was meant, and this must not. */
final class AmountToMove {

    private static final Pattern NEGATIVE = Pattern.compile("\\D*[-−].*\\d.*");

    /** Thousands to some, and to others a slip of one decimal too many. */
    private static final Pattern MARK_AND_THREE = Pattern.compile("[^\\d.,]*[1-9]\\d{0,2}([.,])\\d{3}[^\\d.,]*");

    private AmountToMove() {}

    /** Throws a 400 that names the cause. */
    static Money read(String typed, Money most) {
        Money amount = readOrZero(typed, most);
        if (amount.minor() == 0) {
            throw Problem.invalid("amount", "must be more than zero");
        }
        return amount;
    }

    static Money readOrZero(String typed, Money most) {
        String text = Normalizer.normalize(typed, Normalizer.Form.NFKC).strip();
        int decimals = most.currency().getDefaultFractionDigits();
        Matcher mark = MARK_AND_THREE.matcher(text);
        // The console itself writes ¥1,234.
        if (mark.matches() && decimals < 3 && (decimals > 0 || mark.group(1).equals("."))) {
            throw Problem.invalid("amount", "could have thousands or decimals. Leave out any separator of thousands");
        }
        BigDecimal major = TypedAmount.read(text, most.currency()).major();
        if (NEGATIVE.matcher(text).matches()) {
            throw Problem.invalid("amount", "must be written with no minus sign");
        }
        if (major.compareTo(most.major()) > 0) {
            throw Problem.invalid("amount", "can be at most " + Formats.money(most));
        }
        return new Money(major.movePointRight(decimals).longValueExact(), most.currency());
    }
}
