package dev.payonce.api;

import java.util.regex.Pattern;

/** Spots a card number sent in place of a token, so that it is neither stored nor passed on. */
final class CardNumbers {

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

    private CardNumbers() {}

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
