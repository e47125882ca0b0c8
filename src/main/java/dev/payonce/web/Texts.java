package dev.payonce.web;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Checks on text that comes from a caller. */
public final class Texts {

    private static final Pattern LONG_NUMBER = Pattern.compile("\\d(?:[ -]?\\d){11,}");

    /** Text that is copied from a page or a mail also brings no-break spaces and invisible marks along. */
    private static final Pattern PADDING =
            Pattern.compile("^[\\h\\v\\p{Cf}]++|(?<![\\h\\v\\p{Cf}])[\\h\\v\\p{Cf}]++\\z");

    private static final int MAX_QUOTED = 64;

    private Texts() {}

    /** Whether PostgreSQL can hold this text. */
    public static boolean isStorable(String text) {
        for (int i = 0; i < text.length(); ) {
            int c = text.codePointAt(i);
            if (c == 0 || Character.getType(c) == Character.SURROGATE) {
                return false;
            }
            i += Character.charCount(c);
        }
        return true;
    }

    /** Reads a query parameter that is compared as text, without the space around it. A blank one is absent. */
    public static @Nullable String parameter(String name, @Nullable String value) {
        String text = exactParameter(name, value);
        return text == null ? null : exactParameter(name, unpadded(text));
    }

    /** Without the spaces and invisible marks around it. */
    public static String unpadded(String text) {
        return PADDING.matcher(text).replaceAll("");
    }

    /** Reads one whose every character counts, such as a client's own id. An empty one is absent. */
    public static @Nullable String exactParameter(String name, @Nullable String value) {
        if (value != null && !isStorable(value)) {
            throw Problem.invalid(name, "must not contain NUL");
        }
        return value == null || value.isEmpty() ? null : value;
    }

    /** A name that the caller chose, as an error may repeat it: short, and with no card number. */
    public static String quotable(String name) {
        String start = name.codePoints()
                .limit(MAX_QUOTED)
                .map(c -> Character.getType(c) == Character.SURROGATE ? '?' : c)
                .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                .toString();
        return LONG_NUMBER.matcher(start).replaceAll("***");
    }
}
