package dev.payonce.web;

import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Part of a list. {@code nextCursor} fetches the rest, and is null at the end. */
public record Page<T>(List<T> data, @Nullable String nextCursor) {

    public static final int MAX_LIMIT = 100;

    private static final Pattern NUMBER = Pattern.compile("\\d{1,18}");

    public <U> Page<U> map(Function<T, U> mapper) {
        return new Page<>(data.stream().map(mapper).toList(), nextCursor);
    }

    /** A page of {@code limit} from rows fetched with one to spare, which shows whether there are more. */
    public static <T> Page<T> of(List<T> rows, int limit, java.util.function.ToLongFunction<T> position) {
        return rows.size() <= limit
                ? new Page<>(rows, null)
                : new Page<>(rows.subList(0, limit), Long.toString(position.applyAsLong(rows.get(limit - 1))));
    }

    /** Reads a {@code limit} parameter. */
    public static int limit(@Nullable String text, int fallback) {
        if (text == null || text.isEmpty()) {
            return fallback;
        }
        if (!NUMBER.matcher(text).matches() || Long.parseLong(text) < 1 || Long.parseLong(text) > MAX_LIMIT) {
            throw Problem.invalid("limit", "must be a whole number from 1 to " + MAX_LIMIT);
        }
        return Integer.parseInt(text);
    }

    /** Reads a {@code cursor} parameter. */
    public static long cursor(@Nullable String text, long fallback) {
        if (text == null || text.isEmpty()) {
            return fallback;
        }
        if (!NUMBER.matcher(text).matches()) {
            throw Problem.invalid("cursor", "must be the next_cursor of an earlier answer");
        }
        return Long.parseLong(text);
    }
}
