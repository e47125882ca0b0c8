package dev.payonce.provider.stripe;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The metadata by which we know our own work at Stripe. Each holds one of our references. */
enum MetadataKey {
    /** On an intent or a client's refund: the operation that made it. */
    OPERATION("payonce_reference"),
    /** On an intent: the capture that took it. */
    CAPTURE("payonce_capture"),
    /** On a refund: the charge that it reverses. */
    REVERSAL("payonce_reversal_of");

    final String key;

    MetadataKey(String key) {
        this.key = key;
    }

    @Nullable
    String in(@Nullable Map<String, String> metadata) {
        return metadata == null ? null : metadata.get(key);
    }
}
