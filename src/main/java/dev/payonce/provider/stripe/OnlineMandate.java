package dev.payonce.provider.stripe;

import dev.payonce.provider.spi.Browser;
import dev.payonce.provider.spi.Instruction;
import dev.payonce.provider.spi.Shopper;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A customer's acceptance of a debit mandate in their browser. A ConfirmationToken holds its own. */
record OnlineMandate(
        String ipAddress, String userAgent, @Nullable Long acceptedAt) {

    static boolean isSent(Instruction.Charge charge) {
        return ChosenMethod.details(charge).hasNonNull("mandate_data");
    }

    /** Empty unless the details hold one, and its address and user agent are known. A browser cannot vouch for a paper one. */
    static Optional<OnlineMandate> of(Instruction.Charge charge) {
        JsonNode acceptance = ChosenMethod.details(charge).at("/mandate_data/customer_acceptance");
        Shopper shopper = charge.checkout().shopper();
        Browser browser = charge.browser();
        // What the client's server saw comes before what the browser says of itself.
        String ipAddress = first(
                shopper == null ? null : shopper.ipAddress(),
                browser == null ? null : browser.ipAddress(),
                acceptance.at("/online/ip_address").stringValue(null));
        String userAgent = first(
                browser == null ? null : browser.userAgent(),
                acceptance.at("/online/user_agent").stringValue(null));
        if (!acceptance.path("type").stringValue("").equals("online") || ipAddress == null || userAgent == null) {
            return Optional.empty();
        }
        JsonNode time = acceptance.path("accepted_at");
        return Optional.of(new OnlineMandate(ipAddress, userAgent, time.canConvertToLong() ? time.longValue() : null));
    }

    /** The parameter is the same for both kinds of intent. */
    Map<String, Object> toParams() {
        var acceptance = new TreeMap<String, Object>();
        acceptance.put("type", "online");
        acceptance.put("online", Map.of("ip_address", ipAddress, "user_agent", userAgent));
        if (acceptedAt != null) {
            acceptance.put("accepted_at", acceptedAt);
        }
        return Map.of("mandate_data", Map.of("customer_acceptance", acceptance));
    }

    private static @Nullable String first(@Nullable String... candidates) {
        for (String candidate : candidates) {
            if (candidate != null && !candidate.isBlank()) {
                return candidate.strip();
            }
        }
        return null;
    }

    @Override
    public String toString() {
        return "OnlineMandate";
    }
}
