package dev.payonce.approval;

import dev.payonce.web.Problem;
import java.util.EnumSet;
import java.util.Set;
import java.util.stream.Stream;

/** What the figures can be split by. */
public enum Dimension {
    DAY,
    HOUR,
    PROVIDER,
    CURRENCY,
    CATEGORY;

    /** Reads a {@code by} parameter, such as {@code provider,day}. */
    public static Set<Dimension> parse(String names) {
        var found = EnumSet.noneOf(Dimension.class);
        for (String name : names.split(",", -1)) {
            found.add(Stream.of(values())
                    .filter(dimension -> dimension.name().equalsIgnoreCase(name.strip()))
                    .findAny()
                    .orElseThrow(() -> Problem.invalid(
                            "by",
                            "must be provider, currency, day, hour or category, or several with commas between")));
        }
        return found;
    }
}
