package dev.payonce.provider.stripe;

import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What decides how an intent's status is read. The intent carries it, since a webhook comes with no instruction. */
enum Flow {
    /** It was created with its PaymentMethod, and whatever it asks of the customer is passed on. */
    PLAIN,
    /** Nobody could take a challenge, so one counts as a decline. */
    NO_CHALLENGE,
    /** It has no payment method until it is confirmed. */
    CONFIRMATION_TOKEN;

    static Flow in(@Nullable Map<String, String> metadata) {
        String tag = MetadataKey.FLOW.in(metadata);
        return Stream.of(values())
                .filter(flow -> flow.tag().equals(tag))
                .findAny()
                .orElse(PLAIN);
    }

    String tag() {
        return name().toLowerCase(Locale.ROOT);
    }
}
