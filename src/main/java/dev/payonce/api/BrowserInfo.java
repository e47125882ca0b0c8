package dev.payonce.api;

import dev.payonce.operation.PaymentRequest;
import dev.payonce.provider.spi.Browser;
import dev.payonce.web.ValidText;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.NotNull;
import java.util.stream.Stream;
import org.hibernate.validator.constraints.Range;
import org.jspecify.annotations.Nullable;

/** A new payment's {@code browser}. The limits are Adyen's where it has any. */
@Schema(description = "The customer's browser, which Adyen needs for 3-D Secure. Never shown again")
record BrowserInfo(
        @NotNull @ValidText(max = MAX_HEADER) String acceptHeader,
        @NotNull @ValidText(max = MAX_HEADER) String userAgent,

        @Schema(description = "A language tag, or an Accept-Language header, whose first tag is used")
        @NotNull
        @ValidText(max = MAX_HEADER)
        String language,

        @NotNull @Range(min = 1, max = 99) Integer colorDepth,
        @NotNull @Range(min = 0, max = 999_999) Integer screenHeight,
        @NotNull @Range(min = 0, max = 999_999) Integer screenWidth,
        @NotNull @Range(min = -1440, max = 1440) Integer timeZoneOffset,
        @Nullable Boolean javaEnabled,
        @ValidText(max = 80) @Nullable String origin,
        @ValidText(max = 50) @Nullable String ipAddress) {

    /** The longest header that web servers commonly pass on. */
    private static final int MAX_HEADER = 8192;

    Browser toBrowser() {
        return new Browser(
                acceptHeader,
                userAgent,
                firstTag(language),
                colorDepth,
                screenHeight,
                screenWidth,
                timeZoneOffset,
                Boolean.TRUE.equals(javaEnabled),
                origin,
                ipAddress);
    }

    /**
     * A stored request as it would be stored today, to compare with its replay. Version 0.1.0 stored the whole
     * Accept-Language header. Such a row stays as it is, since a repeated call must carry the body of the first.
     */
    static PaymentRequest withOneLanguage(PaymentRequest stored) {
        Browser browser = stored.browser();
        if (browser == null) {
            return stored;
        }
        return new PaymentRequest(
                stored.amount(),
                stored.currency(),
                stored.paymentMethod(),
                stored.customer(),
                stored.orderId(),
                stored.description(),
                stored.metadata(),
                stored.provider(),
                stored.expiresIn(),
                stored.fallbacks(),
                stored.capture(),
                stored.customerPresent(),
                stored.returnUrl(),
                new Browser(
                        browser.acceptHeader(),
                        browser.userAgent(),
                        firstTag(browser.language()),
                        browser.colorDepth(),
                        browser.screenHeight(),
                        browser.screenWidth(),
                        browser.timeZoneOffset(),
                        browser.javaEnabled(),
                        browser.origin(),
                        browser.ipAddress()),
                stored.allowDuplicateOrder(),
                stored.checkout());
    }

    private static String firstTag(String languages) {
        return Stream.of(languages.split(",", -1))
                .map(entry -> entry.split(";", 2)[0].strip())
                .filter(tag -> !tag.isEmpty() && !tag.equals("*"))
                .findFirst()
                .orElse(languages);
    }
}
