package dev.payonce.machine;

import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a declined charge means, and whether the same card may be tried again.
 *
 * @param toldToWait the card's network has asked for a pause, which {@code retry} does not show where it is "later" anyway
 */
public record Decline(Category category, Retry retry, boolean toldToWait) {

    /** From the most hopeful to the strictest. */
    public enum Retry {
        NOW,
        LATER,
        WITH_CUSTOMER,
        NEVER
    }

    /** Each with its usual advice and its ISO 8583 response codes. */
    public enum Category {
        INSUFFICIENT_FUNDS(Retry.LATER, "51", "61", "65"),
        ISSUER_REFUSED(Retry.LATER),
        TECHNICAL(Retry.NOW, "19", "91", "96"),
        AUTHENTICATION(Retry.WITH_CUSTOMER, "1A"),
        CARD_DETAILS(Retry.WITH_CUSTOMER, "54", "55", "82", "N7"),
        CARD_CLOSED(Retry.NEVER, "12", "14", "15", "46", "57", "R0", "R1", "R3"),
        FRAUD(Retry.NEVER, "04", "07", "41", "43");

        private final Retry retry;

        @SuppressWarnings("ImmutableEnumChecker") // Set.of is immutable
        private final Set<String> isoCodes;

        Category(Retry retry, String... isoCodes) {
            this.retry = retry;
            this.isoCodes = Set.of(isoCodes);
        }
    }

    public static Decline of(Category category) {
        return new Decline(category, category.retry, false);
    }

    /** For an ISO 8583 response code or a category's name. Empty for any other text. */
    public static Optional<Decline> ofCode(@Nullable String text) {
        String code = normalized(text);
        return Stream.of(Category.values())
                .filter(category -> category.name().equals(code) || category.isoCodes.contains(code))
                .findAny()
                .map(Decline::of);
    }

    /** A provider's own advice can only make the retry stricter. */
    public Decline noSoonerThan(Retry advice) {
        return advice.compareTo(retry) > 0 ? new Decline(category, advice, toldToWait) : this;
    }

    /** Takes in a merchant advice code, which Mastercard sends with some declines. */
    public Decline advisedBy(@Nullable String merchantAdviceCode) {
        return switch (normalized(merchantAdviceCode)) {
            case "03", "21" -> noSoonerThan(Retry.NEVER);
            case "01", "04" -> noSoonerThan(Retry.WITH_CUSTOMER);
            case "02", "24", "25", "26", "27", "28", "29", "30" ->
                new Decline(category, retry, true).noSoonerThan(Retry.LATER);
            default -> this;
        };
    }

    /** A code that went through a JSON number has lost its leading zero. */
    private static String normalized(@Nullable String text) {
        String code = text == null ? "" : text.strip().toUpperCase(Locale.ROOT);
        return code.length() == 1 ? "0" + code : code;
    }
}
