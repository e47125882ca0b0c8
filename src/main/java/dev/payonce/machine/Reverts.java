package dev.payonce.machine;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Every round of undoing a charge, with the active or latest one last.
 *
 * @param lastNumber the highest number that a round may have had
 * @param unrecorded there may be rounds that are not listed, as after a restore
 */
public record Reverts(List<Revert> rounds, int lastNumber, boolean unrecorded) {

    public static final Reverts NONE = new Reverts(List.of(), 0, false);

    /** More than any gap can have held. A new round must not get the stored answer to a forgotten one. */
    private static final int NUMBERS_PER_GAP = 100;

    public @Nullable Revert latest() {
        return rounds.isEmpty() ? null : rounds.get(rounds.size() - 1);
    }

    /** The latest round that matches. */
    @Nullable
    Revert find(Predicate<Revert> wanted) {
        for (int i = rounds.size() - 1; i >= 0; i--) {
            if (wanted.test(rounds.get(i))) {
                return rounds.get(i);
            }
        }
        return null;
    }

    boolean any(Predicate<Revert> wanted) {
        return find(wanted) != null;
    }

    /** Makes this round, new or known, the active one. */
    Reverts taking(Revert round) {
        var all = new ArrayList<>(rounds);
        all.removeIf(other -> other.round() == round.round());
        all.add(round);
        return new Reverts(List.copyOf(all), Math.max(lastNumber, round.round()), unrecorded);
    }

    Reverts with(Revert changed) {
        var all = new ArrayList<>(rounds);
        all.replaceAll(round -> round.round() == changed.round() ? changed : round);
        return new Reverts(List.copyOf(all), lastNumber, unrecorded);
    }

    Reverts afterGap() {
        return new Reverts(rounds, lastNumber + NUMBERS_PER_GAP, true);
    }

    Reverts allRecorded() {
        return unrecorded ? new Reverts(rounds, lastNumber, false) : this;
    }
}
