package dev.payonce.report;

import dev.payonce.money.Money;
import java.util.regex.Pattern;

/** Knows the lines that people add below a header, such as a sum or a comment. */
final class Remarks {

    private static final Pattern LABEL =
            Pattern.compile("(?i)(?:(?:grand |sub-?)?totals?|sum|summe|gesamt|totaal|totale)(?:[ :].*)?|# .*");

    private Remarks() {}

    /** A real row may begin with such a word too, as a company's name. But it has further words, if only its type. */
    static boolean isRemark(Cells row) {
        return LABEL.matcher(row.firstText()).matches()
                && row.texts().stream().filter(Remarks::hasWords).count() <= 1;
    }

    private static boolean hasWords(String text) {
        String letters = text.replaceAll("\\P{L}", "");
        return !letters.isEmpty() && Money.currencyOf(letters).isEmpty();
    }
}
