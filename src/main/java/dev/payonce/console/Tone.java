package dev.payonce.console;

import java.util.Locale;

/** How good a piece of news is. The style sheet has a class for each. */
enum Tone {
    PLAIN,
    GOOD,
    DOUBT,
    BAD,
    HUMAN;

    /** A doubt outranks any good or neutral news, and bad news outranks a doubt. */
    Tone orWorse(Tone other) {
        return other == BAD || (other == DOUBT && this != BAD) ? other : this;
    }

    boolean warns() {
        return this == DOUBT || this == BAD;
    }

    public String css() {
        return name().toLowerCase(Locale.ROOT);
    }
}
