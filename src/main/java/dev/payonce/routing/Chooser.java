package dev.payonce.routing;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;

/** How a rule chooses among its providers. */
sealed interface Chooser {

    List<String> providers();

    String inWords();

    record InOrder(List<String> providers) implements Chooser {

        @Override
        public String inWords() {
            return "In order: " + String.join(", then ", providers);
        }
    }

    record BestOf(List<String> providers) implements Chooser {

        @Override
        public String inWords() {
            return "The best of " + String.join(", ", providers);
        }
    }

    record Share(String provider, double weight) {}

    /** The largest share comes first. */
    record Split(List<Share> shares) implements Chooser {

        @Override
        public List<String> providers() {
            return shares.stream().map(Share::provider).toList();
        }

        /** The place in {@code candidates} that a roll from 0 up to 1 falls on. The others' shares are spread over them. */
        int draw(List<String> candidates, double roll) {
            List<Share> open = shares.stream()
                    .filter(share -> candidates.contains(share.provider()))
                    .toList();
            double left = roll * total(open);
            for (int place = 0; place < open.size(); place++) {
                left -= open.get(place).weight();
                if (left < 0) {
                    return place;
                }
            }
            return 0;
        }

        @Override
        public String inWords() {
            return shares.stream()
                    .map(share -> share.provider() + " " + percent(share) + "%")
                    .collect(joining(", ", "Split: ", ""));
        }

        private String percent(Share share) {
            return new BigDecimal(100 * share.weight() / total(shares), new MathContext(3))
                    .stripTrailingZeros()
                    .toPlainString();
        }

        private static double total(List<Share> shares) {
            return shares.stream().mapToDouble(Share::weight).sum();
        }
    }
}
