package dev.payonce.report;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Undoes what spreadsheets do to ids that look like numbers, and refuses those that have lost digits. */
final class Identifiers {

    private static final int SPREADSHEET_DIGITS = 15;

    private static final Pattern KEPT_AS_TEXT = Pattern.compile("'(.+)|=\"(.+)\"");
    private static final Pattern ROUNDED = Pattern.compile("\\d+([.,]\\d+)?[eE]\\+\\d+|\\d[.,]\\d+[eE]\\d+");
    private static final Pattern WITH_ZERO_DECIMALS = Pattern.compile("(\\d+)[.,]00?");
    private static final Pattern GROUPED = Pattern.compile("\\d{1,3}([,.\\h])\\d{3}(?:\\1\\d{3})+");
    private static final Pattern FORMULA_ERROR = Pattern.compile("#(N/A|[A-Z/0]+[!?]|#+)");

    private Identifiers() {}

    /** The text is not empty. With {@code numeric} it comes from a workbook's number cell. */
    static String read(String text, boolean numeric) {
        if (text.chars().anyMatch(c -> Character.isISOControl(c) || c == '\ufffd')) {
            throw new BadValue("has a line break or an unreadable character. Correct it");
        }
        if (Character.isLetter(text.charAt(0))) {
            return text;
        }
        if ((numeric && text.length() > SPREADSHEET_DIGITS)
                || ROUNDED.matcher(text).matches()) {
            throw new BadValue("is an id that a spreadsheet has stored as a number, which loses its last digits."
                    + " Upload the file as the provider made it, or open it with this column as text");
        }
        Matcher form = FORMULA_ERROR.matcher(text);
        if (form.matches()) {
            throw new BadValue("is a spreadsheet's error, not an id. Correct it");
        }
        if (form.usePattern(KEPT_AS_TEXT).matches()) {
            return form.replaceFirst("$1$2");
        }
        if (form.usePattern(WITH_ZERO_DECIMALS).matches()) {
            return form.group(1);
        }
        return form.usePattern(GROUPED).matches() ? text.replace(form.group(1), "") : text;
    }
}
