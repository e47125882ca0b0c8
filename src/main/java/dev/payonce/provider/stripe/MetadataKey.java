package dev.payonce.provider.stripe;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The metadata that we set at Stripe. {@link PartCaptures} adds a key for each capture of a hold. */
enum MetadataKey {
    /** On an intent or a client's refund: the operation that made it. */
    OPERATION("payonce_reference"),
    /** On an intent: the capture that took it. */
    CAPTURE("payonce_capture"),
    /** On a refund: the charge that it reverses. */
    REVERSAL("payonce_reversal_of"),
    /** On a partly captured intent: the cancellation that released the rest. */
    RELEASE("payonce_release"),
    /** On an intent: its {@link Flow}. */
    FLOW("payonce_flow"),
    /** The client's own id, for searching the dashboard. */
    ORDER("order_id"),
    /** The client's own id, for searching the dashboard. */
    SHOPPER("shopper_id"),
    /** An intent has no other place for these that sends the shopper no receipt. */
    SHOPPER_EMAIL("shopper_email"),
    SHOPPER_NAME("shopper_name");

    final String key;

    MetadataKey(String key) {
        this.key = key;
    }

    @Nullable
    String in(@Nullable Map<String, String> metadata) {
        return metadata == null ? null : metadata.get(key);
    }
}
