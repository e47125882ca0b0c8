package dev.payonce.routing;

import java.util.ArrayList;
import java.util.List;

/** Providers from the first to the last, and why the first is first. */
record Choice(List<String> providers, String reason) {

    /** Moves the provider at this place to the front. */
    static Choice promoting(int place, List<String> providers, String reason) {
        var order = new ArrayList<>(providers);
        order.add(0, order.remove(place));
        return new Choice(List.copyOf(order), reason);
    }
}
