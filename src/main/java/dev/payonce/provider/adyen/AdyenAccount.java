package dev.payonce.provider.adyen;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One merchant account's checked settings.
 *
 * @param live null behind a gateway, whose address does not tell
 */
record AdyenAccount(
        String baseUrl,
        String apiKey,
        String merchant,
        List<String> hmacKeys,
        @Nullable Boolean live) {

    @Override
    public String toString() {
        return "AdyenAccount[" + merchant + "]";
    }
}
