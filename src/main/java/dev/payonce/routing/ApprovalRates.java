package dev.payonce.routing;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Each provider's approval rate, as a moving average of its last hundred or so attempts. */
final class ApprovalRates {

    private static final double WEIGHT = 0.02;

    private final Map<String, Double> rates = new ConcurrentHashMap<>();

    void add(String provider, boolean approved) {
        rates.compute(provider, (name, rate) -> (rate == null ? 1 : rate) * (1 - WEIGHT) + (approved ? WEIGHT : 0));
    }

    double of(String provider) {
        return rates.getOrDefault(provider, 1.0);
    }
}
