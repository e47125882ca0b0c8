package dev.payonce.provider.spi;

import org.jspecify.annotations.Nullable;

/**
 * What 3-D Secure asks to know of the customer's browser, for providers that do not collect it themselves.
 *
 * @param timeZoneOffset minutes behind UTC, as JavaScript's {@code getTimezoneOffset()} gives them
 * @param origin of the page where the customer pays
 */
public record Browser(
        String acceptHeader,
        String userAgent,
        String language,
        int colorDepth,
        int screenHeight,
        int screenWidth,
        int timeZoneOffset,
        boolean javaEnabled,
        @Nullable String origin,
        @Nullable String ipAddress) {

    @Override
    public String toString() {
        return "Browser";
    }
}
