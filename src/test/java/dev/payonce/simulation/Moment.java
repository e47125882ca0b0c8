package dev.payonce.simulation;

import dev.payonce.machine.Kind;
import dev.payonce.operation.Operation;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * A simulated payment between two events, for tests of what is said about one.
 *
 * @param others its earlier attempts and follow-ups
 * @param books of all its providers; null if they may differ from ours in a way that nobody could know of yet
 */
public record Moment(long seed, Operation payment, List<Operation> others, Books books) {

    public record Books(long captured, long refunded) {}

    /** Shows every moment of the histories from 1 to {@code histories}. */
    public static void forEach(int histories, Consumer<Moment> look) {
        for (long seed = 1; seed <= histories; seed++) {
            var history = new History(seed, null);
            long number = seed;
            history.world.afterEvent = () -> history.database
                    .store
                    .find(history.rows.get(0).origin.id())
                    .ifPresent(payment -> look.accept(new Moment(number, payment, others(history), books(history))));
            history.run();
        }
    }

    private static Stream<Row> rows(History history) {
        return Stream.concat(history.rows.stream(), history.attempts.values().stream());
    }

    private static List<Operation> others(History history) {
        return rows(history)
                .skip(1)
                .map(row -> row.stored)
                .filter(Objects::nonNull)
                .toList();
    }

    private static Books books(History history) {
        if (history.hasGap
                || history.checks.totalsAreExcused()
                || rows(history).anyMatch(row -> row.excused || row.resolvedByHand)) {
            return null;
        }
        return new Books(
                history.providers.stream().mapToLong(Provider::captured).sum(),
                history.providers.stream()
                        .mapToLong(at -> at.total(Kind.REFUND))
                        .sum());
    }
}
