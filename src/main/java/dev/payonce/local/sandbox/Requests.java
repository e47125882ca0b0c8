package dev.payonce.local.sandbox;

import dev.payonce.money.Money;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Reads the protocol's request bodies. */
final class Requests {

    private static final Pattern REFERENCE = Pattern.compile("[\\w-]{1,255}");

    private Requests() {}

    record Charge(
            String reference,
            long amount,
            String currency,
            String paymentMethod,
            boolean capture,
            boolean multipleCaptures,
            boolean save,
            boolean customerPresent,
            @Nullable String description,
            @Nullable String returnUrl) {}

    record Operation(String reference, long amount, boolean isFinal) {}

    /** A request that the protocol does not allow. */
    static final class Invalid extends RuntimeException {
        Invalid(String message) {
            super(message);
        }
    }

    static Charge charge(String json) {
        JsonNode body = parse(json);
        String currency = required(body, "currency");
        if (Money.currencyOf(currency).isEmpty()) {
            throw new Invalid("currency must be an ISO 4217 code");
        }
        boolean save = optionalFlag(body, "save", false);
        return new Charge(
                reference(required(body, "reference")),
                amount(body, save ? 0 : 1),
                currency,
                body.has("payment_details")
                        ? required(body.path("payment_details"), "card")
                        : required(body, "payment_method"),
                flag(body, "capture"),
                optionalFlag(body, "multiple_captures", false),
                save,
                flag(body, "customer_present"),
                optional(body, "description"),
                optional(body, "return_url"));
    }

    static Operation operation(String json) {
        JsonNode body = parse(json);
        return new Operation(
                reference(required(body, "reference")), amount(body, 1), optionalFlag(body, "final", true));
    }

    /** Whether the result of the sandbox's make-believe component approves the charge. */
    static boolean approval(String json) {
        return flag(parse(json).path("details"), "approve");
    }

    static String paymentMethod(String json) {
        return required(parse(json), "payment_method");
    }

    static String reference(String reference) {
        if (!REFERENCE.matcher(reference).matches()) {
            throw new Invalid("reference must be 1 to 255 letters, digits, hyphens and underscores");
        }
        return reference;
    }

    private static JsonNode parse(String json) {
        try {
            return JsonMapper.shared().readTree(json);
        } catch (JacksonException e) {
            throw new Invalid("the body must be JSON");
        }
    }

    private static long amount(JsonNode body, long least) {
        JsonNode amount = body.path("amount");
        if (!amount.isIntegralNumber() || !amount.canConvertToLong() || amount.longValue() < least) {
            throw new Invalid("amount must be a positive whole number of minor units");
        }
        return amount.longValue();
    }

    private static boolean optionalFlag(JsonNode body, String member, boolean otherwise) {
        return body.hasNonNull(member) ? flag(body, member) : otherwise;
    }

    private static boolean flag(JsonNode body, String member) {
        if (!body.path(member).isBoolean()) {
            throw new Invalid(member + " must be true or false");
        }
        return body.path(member).booleanValue();
    }

    private static String required(JsonNode body, String member) {
        JsonNode value = body.path(member);
        if (!value.isString() || value.stringValue().indexOf('\0') >= 0) {
            throw new Invalid(member + " must be a string");
        }
        return value.stringValue();
    }

    private static @Nullable String optional(JsonNode body, String member) {
        return body.hasNonNull(member) ? required(body, member) : null;
    }
}
