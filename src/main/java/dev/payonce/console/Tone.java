package dev.payonce.console;

import java.util.Locale;

/** How good a piece of news is. The style sheet has a class for each. */
enum Tone {
    PLAIN,
    GOOD,
    DOUBT,
    BAD,
    HUMAN;

    public String css() {
        return name().toLowerCase(Locale.ROOT);
    }
}
