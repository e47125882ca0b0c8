package dev.payonce.api;

import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Spots a card number sent in place of a token or among payment details, so that it is neither stored nor passed on. */
final class CardNumbers {

    static final String NOT_A_TOKEN =
            "looks like a card number; send the provider's token instead. If this is the token, set allow_numeric_tokens";

    private static final Pattern SPACE = Pattern.compile("[\\h\\v]");
    private static final Pattern PUNCTUATION = Pattern.compile("[.-]");

    /** A card's digits are printed in groups of four or more, but for the last. Dates and tax numbers are not. */
    private static final Pattern GROUPS = Pattern.compile("[.-]*+(\\d{4,}+[.-]*+)++\\d{0,3}[.-]*+");

    /** How each network's numbers start, and how long they are. One number in ten passes the check digit by chance. */
    private static final Pattern ISSUED = Pattern.compile("""
              220 \\d{13,16}                    # Mir, BORICA
            | 2[2-7] \\d{14}                    # Mastercard
            | 3[47] \\d{13}                     # American Express
            | 3[0689] \\d{12,17}                # Diners Club, Hipercard
            | 3 (\\d{15} | \\d{18})             # JCB and others
            | 35 \\d{15,16}                     # JCB
            | 4 (\\d{12} | \\d{15} | \\d{17,18}) # Visa
            | 5[1-5] \\d{14}                    # Mastercard
            | (5[06-9] | 6\\d) \\d{14,17}       # Discover, UnionPay, Maestro, Elo, RuPay, Verve
            | (5[06-8] | 6[37]) \\d{11,13}      # Maestro
            """, Pattern.COMMENTS);

    /** Digits that stand by themselves in a text. Those inside an id, or inside base64, do not. */
    private static final Pattern DIGITS =
            Pattern.compile("(?:(?<=%B)|(?<![\\w+/-]))\\d{4,19}+(?:[\\h.-]\\d{1,6}+){0,4}+(?![\\w+-])");

    private static final int MAX_WRITTEN = 256;
    private static final int FEWEST_DIGITS = 13;

    private CardNumbers() {}

    /** A longer token is refused for its length. */
    static boolean isSentAsToken(@Nullable String token) {
        return token != null && token.length() <= NewPayment.MAX_CUSTOMER && isIn(token);
    }

    static boolean isIn(String text) {
        if (text.length() < FEWEST_DIGITS) {
            return false;
        }
        return (text.length() <= MAX_WRITTEN && looksLikeOne(text))
                || DIGITS.matcher(text).results().anyMatch(run -> startsWithOne(run.group()));
    }

    /** An expiry date or a security code may follow the number. */
    private static boolean startsWithOne(String groups) {
        return IntStream.rangeClosed(1, groups.length())
                .filter(end -> end == groups.length() || !Character.isDigit(groups.charAt(end)))
                .anyMatch(end -> looksLikeOne(groups.substring(0, end)));
    }

    static boolean looksLikeOne(String text) {

        String grouped = SPACE.matcher(text).replaceAll("");
        if (!GROUPS.matcher(grouped).matches()) {
            return false;
        }
        String digits = PUNCTUATION.matcher(grouped).replaceAll("");
        return ISSUED.matcher(digits).matches() && hasCheckDigit(digits);
    }

    private static boolean hasCheckDigit(String digits) {
        int luhn = 0;
        for (int i = 0; i < digits.length(); i++) {
            int value = (digits.charAt(digits.length() - 1 - i) - '0') << (i % 2);
            luhn += value > 9 ? value - 9 : value;
        }
        return luhn % 10 == 0;
    }
}
