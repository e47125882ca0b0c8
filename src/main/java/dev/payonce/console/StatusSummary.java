package dev.payonce.console;

import dev.payonce.operation.Operation;
import java.util.List;

/** Where an operation stands, in the words that one would give a colleague in support. */
record StatusSummary(Tone tone, String headline, String detail) {

    /** From its row alone, as for a list. A payment's own page knows more: see {@link PaymentSummary}. */
    static StatusSummary of(Operation row) {
        return new OperationSummary(row, List.of(), null).summary();
    }

    public String text() {
        return join(headline, detail);
    }

    StatusSummary atLeast(Tone other) {
        return new StatusSummary(tone.orWorse(other), headline, detail);
    }

    StatusSummary adding(String sentence) {
        return new StatusSummary(tone, headline, join(detail, sentence));
    }

    /** Something that must be read first takes the headline, and this becomes its detail. */
    StatusSummary under(Tone gravity, String first, String lead) {
        return new StatusSummary(tone.orWorse(gravity), first, join(lead, text()));
    }

    private static String join(String one, String other) {
        return (one + " " + other).strip();
    }
}
