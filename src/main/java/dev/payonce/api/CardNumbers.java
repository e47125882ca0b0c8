package dev.payonce.api;

import java.util.regex.Pattern;

/** Spots a card number sent in place of a token, so that it is neither stored nor passed on. */
final class CardNumbers {

    private static final Pattern SEPARATORS = Pattern.compile("[\\h\\v.-]");

    /** The card networks' numbers start with 2 to 6. Some providers' tokens are numbers too, but start higher. */
    private static final Pattern DIGITS = Pattern.compile("[2-6]\\d{12,18}");

    private CardNumbers() {}

    static boolean looksLikeOne(String text) {
        String digits = SEPARATORS.matcher(text).replaceAll("");
        if (!DIGITS.matcher(digits).matches()) {
            return false;
        }
        int luhn = 0;
        for (int i = 0; i < digits.length(); i++) {
            int value = (digits.charAt(digits.length() - 1 - i) - '0') << (i % 2);
            luhn += value > 9 ? value - 9 : value;
        }
        return luhn % 10 == 0;
    }
}
