package dev.payonce.routing;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Payments of one kind at one provider. A part that is null stands for all its values. */
record Segment(
        String provider,
        @Nullable String currency,
        @Nullable Boolean customerPresent,
        @Nullable String client) {

    static Segment of(String provider, RouteRequest payment) {
        return new Segment(provider, payment.amount().code(), payment.customerPresent(), payment.client());
    }

    static Segment allOf(String provider) {
        return new Segment(provider, null, null, null);
    }

    boolean isBroadest() {
        return currency == null;
    }

    /** All of the provider's payments, those of all clients in this currency and presence, and this segment. */
    List<Segment> broadestFirst() {
        return isBroadest()
                ? List.of(this)
                : List.of(allOf(provider), new Segment(provider, currency, customerPresent, null), this);
    }
}
