package dev.payonce.provider.stripe;

import dev.payonce.provider.spi.Checkout;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A client's further parameters for an intent. */
final class StripeOptions {

    static final String METHOD_TYPES = "payment_method_types";

    /** These narrow the dashboard's payment methods, so Stripe takes none of them beside a list of types. */
    static final Set<String> METHOD_FILTERS = Set.of("payment_method_configuration", "excluded_payment_method_types");

    /** What we set, and what would override it. */
    static final Set<String> RESERVED = Stream.concat(
                    Stream.of(
                            "amount",
                            "currency",
                            "customer",
                            "customer_account",
                            "description",
                            "expand",
                            "payment_method",
                            "payment_method_data",
                            "confirmation_token",
                            "source",
                            "automatic_payment_methods",
                            "confirm",
                            "confirmation_method",
                            "capture_method",
                            "setup_future_usage",
                            "usage",
                            "off_session",
                            "error_on_requires_action",
                            "return_url",
                            "use_stripe_sdk",
                            "statement_descriptor",
                            "statement_descriptor_suffix",
                            "payment_method_options.card.request_multicapture"),
                    Stream.of(MetadataKey.values()).map(key -> "metadata." + key.key))
            .collect(Collectors.toUnmodifiableSet());

    /** Stripe takes these only with a confirmation. */
    private static final Set<String> FOR_CONFIRMATION = Set.of("mandate", "mandate_data");

    private StripeOptions() {}

    static Map<String, Object> forCreation(Checkout checkout) {
        Map<String, Object> options = nested(checkout.options(), "");
        options.keySet().removeAll(FOR_CONFIRMATION);
        options.remove(METHOD_TYPES);
        return options;
    }

    static Map<String, Object> forConfirmation(Checkout checkout) {
        Map<String, Object> options = nested(checkout.options(), "");
        options.keySet().retainAll(FOR_CONFIRMATION);
        return options;
    }

    /** Both, with {@code over} winning. It is sorted throughout, so that a repeat gets the same body. */
    static Map<String, Object> merge(Map<?, ?> under, Map<?, ?> over) {
        var merged = new TreeMap<String, Object>();
        for (Map<?, ?> layer : List.of(under, over)) {
            layer.forEach((name, value) -> put(merged, String.valueOf(name), value));
        }
        return merged;
    }

    /** As in {@code allowed-options}, a dot in a name leads into an object. Metadata is flat, so there it is only a dot. */
    private static Map<String, Object> nested(Map<?, ?> options, String parent) {
        var nested = new TreeMap<String, Object>();
        options.forEach((key, value) -> {
            String[] path = String.valueOf(key).split("\\.", parent.equals("metadata") ? 1 : 2);
            Object member = value == null || path.length == 1 ? value : Map.of(path[1], value);
            put(nested, path[0], member instanceof Map<?, ?> object ? nested(object, path[0]) : member);
        });
        return nested;
    }

    private static void put(Map<String, Object> into, String name, @Nullable Object value) {
        if (value instanceof Map<?, ?> object) {
            into.put(name, merge(into.get(name) instanceof Map<?, ?> earlier ? earlier : Map.of(), object));
        } else if (value != null) {
            into.put(name, value);
        }
    }
}
