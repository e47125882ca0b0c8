package dev.payonce.routing;

/**
 * What happens to the provider {@link #CHANGING} during the benchmark's hour. The provider {@link #STEADY} always
 * approves 88%. Rates are of the cards that some provider could approve.
 */
enum Scenario {
    STEADY_DIFFERENCE("Steady difference", (second, currency) -> 0.90),
    SUDDEN_DROP("Sudden drop", (second, currency) -> second < 1200 ? 0.92 : 0.70),
    OUTAGE("Outage", (second, currency) -> second >= 1200 && second < 1800 ? 0 : 0.92),
    FLAPPING("Flapping", (second, currency) -> second > 0 && second % 360 >= 180 ? 0.40 : 0.92),
    SLOW_DRIFT("Slow drift", (second, currency) -> 0.93 - 0.10 * Math.max(0, second) / 3600),
    ONE_BAD_CURRENCY("One bad currency", (second, currency) -> second >= 0 && currency.equals("BRL") ? 0.60 : 0.92);

    static final String CHANGING = "changing";
    static final String STEADY = "steady";

    final String title;

    @SuppressWarnings("ImmutableEnumChecker") // each is a pure function
    private final Rate changing;

    /** The warm-up has negative seconds. A rate of 0 means that calls time out. */
    interface Rate {
        double at(double second, String currency);
    }

    Scenario(String title, Rate changing) {
        this.title = title;
        this.changing = changing;
    }

    double rate(String provider, double second, String currency) {
        return provider.equals(CHANGING) ? changing.at(second, currency) : 0.88;
    }
}
