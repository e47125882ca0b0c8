package dev.payonce.provider.adyen;

import static java.util.Objects.requireNonNullElse;

import dev.payonce.machine.Card;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The {@code additionalData} of an answer or a webhook. The account's settings decide what it has, and no webhook signs it. */
record AdditionalData(Map<String, String> values) {

    private static final Pattern TOKEN = Pattern.compile("[!-~]{1," + AdyenObjections.MAX_TOKEN + "}");
    private static final Pattern EXPIRY = Pattern.compile("(\\d{1,2})/(\\d{4})");

    /** The reason of a card's successful authorisation: the approval code, the last digits and the expiry date. */
    private static final Pattern APPROVAL = Pattern.compile("\\w*:(\\d{4}):(\\d{1,2}/\\d{4})");

    /** As in {@code 05 : Do not honor}. */
    private static final Pattern LEADING_CODE = Pattern.compile("\\s*(\\w\\w)\\s*(?::.*)?", Pattern.DOTALL);

    /** Null for text that cannot be a token. */
    static @Nullable String asToken(@Nullable String text) {
        return text != null && TOKEN.matcher(text).matches() ? text : null;
    }

    /** Older accounts have it under the second name. */
    @Nullable
    String token() {
        return asToken(values.getOrDefault(
                "tokenization.storedPaymentMethodId", values.get("recurring.recurringDetailReference")));
    }

    @Nullable
    String networkTransactionId() {
        return asToken(values.get("networkTxReference"));
    }

    @Nullable
    String variant() {
        return values.get("paymentMethod");
    }

    /** Null without the last digits, so that a mere brand does not stand in the way of fuller news. */
    @Nullable
    Card card(@Nullable String variant, @Nullable String reason) {
        Matcher approval = APPROVAL.matcher(requireNonNullElse(reason, ""));
        String last4 = values.getOrDefault("cardSummary", approval.matches() ? approval.group(1) : "");
        Matcher expiry = EXPIRY.matcher(values.getOrDefault("expiryDate", approval.matches() ? approval.group(2) : ""));
        var card = new Card(
                brand(variant == null ? variant() : variant),
                last4,
                expiry.matches() ? Integer.valueOf(expiry.group(1)) : null,
                expiry.matches() ? Integer.valueOf(expiry.group(2)) : null);
        return card.last4() == null ? null : card;
    }

    /** The card network's own response code. */
    @Nullable
    String isoCode() {
        return leadingCode("refusalReasonRaw");
    }

    @Nullable
    String merchantAdviceCode() {
        return leadingCode("merchantAdviceCode");
    }

    /** Of a reversal: {@code cancel} or {@code refund}. */
    String modificationAction() {
        return values.getOrDefault("modification.action", "");
    }

    boolean hasDisputeStatus(String... any) {
        return List.of(any).contains(values.getOrDefault("disputeStatus", ""));
    }

    /** Null if the dispute cannot be defended, or Adyen does that by itself. */
    @Nullable
    Instant defenseDeadline() {
        return "false".equals(values.get("defendable")) || "true".equals(values.get("autoDefended"))
                ? null
                : asTime(values.get("defensePeriodEndsAt"));
    }

    /** Null for text that is no time. */
    static @Nullable Instant asTime(@Nullable String text) {
        try {
            return text == null || !text.matches("\\d{4}-.*")
                    ? null
                    : OffsetDateTime.parse(text).toInstant();
        } catch (DateTimeParseException e) {
            return null;
        }
    }

    private @Nullable String leadingCode(String name) {
        Matcher text = LEADING_CODE.matcher(values.getOrDefault(name, ""));
        return text.matches() ? text.group(1) : null;
    }

    /** A card in a wallet has a variant such as {@code mc_applepay}. */
    private static @Nullable String brand(@Nullable String variant) {
        String brand = variant == null ? null : variant.replaceFirst("_.*", "");
        return "mc".equals(brand) ? "mastercard" : brand;
    }

    @Override
    public String toString() {
        return "AdditionalData";
    }
}
