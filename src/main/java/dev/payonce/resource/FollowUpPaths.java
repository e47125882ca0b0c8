package dev.payonce.resource;

import dev.payonce.machine.Kind;
import java.util.Locale;

/** The paths of a payment's follow-ups. A method that is mapped to one is described as three calls, one for each kind. */
public final class FollowUpPaths {

    public static final String ALL = "/{kinds:refunds|captures|cancellations}";
    public static final String ONE = ALL + "/{followUpId}";

    private FollowUpPaths() {}

    /** What the path variable {@code kinds} stands for. */
    public static Kind kind(String kinds) {
        return Kind.valueOf(kinds.substring(0, kinds.length() - 1).toUpperCase(Locale.ROOT));
    }
}
