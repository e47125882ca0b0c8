package dev.payonce.database;

import org.jspecify.annotations.Nullable;

/** Text from outside, on its way into a column. */
public final class Text {

    /** Stands where personal data has been erased from a text that people read. */
    public static final String ERASED = "[erased]";

    private Text() {}

    /** Cuts a provider's text and takes NUL out of it: whatever a provider sends must not make a row unwritable. */
    public static @Nullable String fit(@Nullable String text, int max) {
        return text == null
                ? null
                : text.substring(0, Math.min(text.length(), max)).replace('\0', '?');
    }
}
