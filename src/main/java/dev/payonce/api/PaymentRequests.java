package dev.payonce.api;

import static java.util.Objects.requireNonNullElse;

import dev.payonce.money.Money;
import dev.payonce.operation.PaymentRequest;
import dev.payonce.web.Members;
import java.net.URI;
import java.net.URISyntaxException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Currency;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Reads and checks the body of a new payment. */
final class PaymentRequests {

    static final Duration MAX_EXPIRY = Duration.ofHours(23);

    private static final long MAX_AMOUNT = 999_999_999_999L;
    private static final int MAX_TEXT = 255;
    private static final int MAX_DESCRIPTION = 1000;
    private static final int MAX_METADATA = 50;
    private static final int MAX_METADATA_VALUE = 500;
    private static final int MAX_FALLBACKS = 5;

    private PaymentRequests() {}

    static PaymentRequest read(Members body) {
        body.require("amount", "currency", "payment_method");
        var request = new PaymentRequest(
                requireNonNullElse(amount(body), 0L),
                currency(body),
                requireNonNullElse(token(body, "payment_method"), ""),
                token(body, "customer"),
                body.word("order_id", MAX_TEXT),
                body.text("description", MAX_DESCRIPTION),
                metadata(body),
                body.word("provider", MAX_TEXT),
                body.whole(
                        "expires_in",
                        1,
                        MAX_EXPIRY.toSeconds(),
                        "must be whole seconds from 1 to " + MAX_EXPIRY.toSeconds()),
                fallbacks(body),
                capture(body),
                body.flag("customer_present"),
                returnUrl(body),
                Browsers.read(body),
                body.flag("allow_duplicate_order"));
        body.finish();
        return request;
    }

    static @Nullable Long amount(Members body) {
        return body.whole(
                "amount",
                1,
                MAX_AMOUNT,
                "must be a positive JSON integer of at most 12 digits, in minor units: 1999 for 19.99 EUR");
    }

    private static String currency(Members body) {
        String code = body.text("currency", MAX_TEXT);
        Optional<Currency> currency = Optional.ofNullable(code).flatMap(Money::currencyOf);
        if (code != null && currency.isEmpty()) {
            body.reject("currency", "must be the ISO 4217 code of a currency with a minor unit, such as EUR");
        }
        return currency.map(Currency::getCurrencyCode).orElse("");
    }

    private static @Nullable String token(Members body, String name) {
        String token = body.word(name, MAX_TEXT);
        if (token != null && CardNumbers.looksLikeOne(token)) {
            body.reject(name, "looks like a card number; send the provider's token instead");
        }
        return token;
    }

    private static @Nullable String capture(Members body) {
        String capture = body.text("capture", MAX_TEXT);
        if (capture != null && !capture.equals("automatic") && !capture.equals("manual")) {
            body.reject("capture", "must be automatic or manual");
        }
        return capture;
    }

    /** Any absolute URL, since apps come back through schemes of their own. */
    private static @Nullable String returnUrl(Members body) {
        String url = body.word("return_url", MAX_TEXT);
        try {
            if (url == null
                    || (new URI(url).isAbsolute() && url.contains("://") && !url.matches("(?i)(javascript|data):.*"))) {
                return url;
            }
        } catch (URISyntaxException e) {
            // Rejected below.
        }
        body.reject("return_url", "must be an absolute URL, such as https://shop.example/done");
        return null;
    }

    private static @Nullable Map<String, String> metadata(Members body) {
        Members members = body.nested("metadata", body.node("metadata"));
        if (members == null) {
            return null;
        }
        var metadata = new LinkedHashMap<String, String>();
        for (String name : members.names()) {
            String value = members.text(name, MAX_METADATA_VALUE);
            if (name.codePointCount(0, name.length()) > MAX_TEXT || !Members.isStorable(name)) {
                body.reject("metadata", "must have names of at most " + MAX_TEXT + " characters, without NUL");
            } else if (value != null) {
                metadata.put(name, value);
            }
        }
        if (metadata.size() > MAX_METADATA) {
            body.reject("metadata", "must have at most " + MAX_METADATA + " values");
        }
        return metadata.isEmpty() ? null : metadata;
    }

    private static @Nullable List<PaymentRequest.Fallback> fallbacks(Members body) {
        JsonNode list = body.node("fallbacks");
        if (list == null) {
            return null;
        }
        if (!list.isArray() || list.size() > MAX_FALLBACKS) {
            body.reject("fallbacks", "must be an array of at most " + MAX_FALLBACKS + " objects");
            return null;
        }
        var fallbacks = new ArrayList<PaymentRequest.Fallback>();
        for (int i = 0; i < list.size(); i++) {
            Members one = body.nested("fallbacks[" + i + "]", list.get(i));
            if (one != null) {
                one.require("provider", "payment_method");
                fallbacks.add(new PaymentRequest.Fallback(
                        requireNonNullElse(one.word("provider", MAX_TEXT), ""),
                        requireNonNullElse(token(one, "payment_method"), ""),
                        token(one, "customer")));
                one.rejectUnknown();
            }
        }
        return fallbacks.isEmpty() ? null : fallbacks;
    }
}
