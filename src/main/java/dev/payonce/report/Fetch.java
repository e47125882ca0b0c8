package dev.payonce.report;

import java.time.Duration;
import java.time.Instant;

/** One report to get from a provider. */
public record Fetch(String provider, Kind kind, String name) {

    static final Duration HOUR = Duration.ofHours(1);

    /** What the name is. */
    public enum Kind {
        /** The start of an hour whose movements are listed. */
        HOUR,
        /** The id of a payout whose movements are listed. */
        PAYOUT,
        /** A file that a webhook announced. */
        FILE
    }

    public Instant from() {
        return Instant.parse(name);
    }

    public Instant to() {
        return from().plus(HOUR);
    }

    /** As the list of reports shows it. */
    public String title() {
        return switch (kind) {
            case HOUR -> "The hour from " + name;
            case PAYOUT -> "Payout " + name;
            case FILE -> name;
        };
    }
}
