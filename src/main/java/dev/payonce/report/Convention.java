package dev.payonce.report;

import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A choice that a file makes once for all its values, such as its decimal separator. Most values show it. For one that
 * does not, the others decide, so the whole file is surveyed the first time that one comes up.
 */
final class Convention<T> {

    private final Set<T> shown = new HashSet<>();
    private final @Nullable T configured;
    private final T placeholder;
    private final Survey survey;

    /** The placeholder is the choice during the survey, whose rows are thrown away. */
    Convention(@Nullable T configured, T placeholder, Survey survey) {
        this.placeholder = placeholder;
        this.configured = configured;
        this.survey = survey;
    }

    /** Notes a value that can be read only one way. */
    void shown(T choice) {
        shown.add(choice);
    }

    /**
     * The choice for a value that can be read either way; null if nothing decides. The file outranks the setting, since a
     * spreadsheet may have saved it in another way than the provider did.
     *
     * @param usual what to take if neither the file nor the setting says
     */
    @Nullable
    T decide(@Nullable T usual) {
        if (!survey.complete()) {
            return placeholder;
        }
        if (shown.isEmpty()) {
            return configured != null ? configured : usual;
        }
        return shown.size() == 1 ? shown.iterator().next() : null;
    }

    /** One more reading of the file, at most, that only shows its values to the conventions. */
    static final class Survey {

        private final Runnable reading;
        private boolean started;
        private boolean done;

        Survey(Runnable reading) {
            this.reading = reading;
        }

        /** False while it runs. */
        private boolean complete() {
            if (!started) {
                started = true;
                reading.run();
                done = true;
            }
            return done;
        }
    }
}
