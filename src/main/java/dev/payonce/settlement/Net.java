package dev.payonce.settlement;

import static java.util.Objects.requireNonNull;

import dev.payonce.money.Money;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * What the rows of one subject add up to.
 *
 * @param counted the rows that move its money
 * @param sums by currency, leaving out those that come to nothing
 */
record Net(List<Ties.Tie> counted, Map<String, Long> sums) {

    static Net of(List<Ties.Tie> ties) {
        List<Ties.Tie> moving =
                ties.stream().filter(tie -> tie.line().amount() != null).toList();
        boolean allProvisional = moving.stream().allMatch(tie -> tie.line().provisional());
        List<Ties.Tie> counted = moving.stream()
                .filter(tie -> allProvisional || !tie.line().provisional())
                .toList();
        var sums = new TreeMap<String, Long>();
        for (Ties.Tie tie : counted) {
            Money amount = requireNonNull(tie.line().amount());
            sums.merge(amount.code(), amount.minor(), Long::sum);
        }
        sums.values().removeIf(sum -> sum == 0);
        return new Net(counted, sums);
    }

    boolean isZero() {
        return sums.isEmpty();
    }

    /** How many times over it is this amount; 0 if it is no multiple of it. */
    long times(Money amount) {
        Long sum = sums.size() == 1 ? sums.get(amount.code()) : null;
        return sum == null || amount.minor() == 0 || sum % amount.minor() != 0 ? 0 : sum / amount.minor();
    }

    /** Whether several rows each have this whole amount, and no other row takes that back. */
    boolean repeats(Money amount) {
        return times(amount) > 1
                && counted.stream().anyMatch(tie -> amount.equals(tie.line().amount()));
    }

    @Override
    public String toString() {
        return isZero()
                ? "nothing"
                : sums.entrySet().stream()
                        .map(sum -> Money.of(sum.getValue(), sum.getKey()).toString())
                        .collect(Collectors.joining(" and "));
    }
}
