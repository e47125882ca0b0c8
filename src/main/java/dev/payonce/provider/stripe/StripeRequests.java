package dev.payonce.provider.stripe;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.stripe.Stripe;
import com.stripe.net.ApiRequestParams;
import com.stripe.net.FormEncoder;
import com.stripe.param.PaymentIntentCancelParams;
import com.stripe.param.PaymentIntentCancelParams.CancellationReason;
import com.stripe.param.PaymentIntentCaptureParams;
import com.stripe.param.PaymentIntentRetrieveParams;
import com.stripe.param.RefundCreateParams;
import com.stripe.param.RefundListParams;
import com.stripe.param.SetupIntentCancelParams;
import com.stripe.param.SetupIntentRetrieveParams;
import dev.payonce.http.Request;
import dev.payonce.machine.CallType;
import dev.payonce.machine.Revert;
import dev.payonce.machine.SavedToken;
import dev.payonce.provider.spi.Instruction;
import java.net.URI;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;
import org.springframework.web.util.UriUtils;

/** Builds each call's request. Stripe's keys are account-wide, so each step of a charge has one of its own. */
final class StripeRequests {

    private static final String INTENTS = "/v1/payment_intents";
    private static final String SETUPS = "/v1/setup_intents";
    private static final String REFUNDS = "/v1/refunds";
    static final long LARGEST_PAGE = 100;

    private final String baseUrl;
    private final Map<String, String> headers;

    StripeRequests(String baseUrl, String apiKey) {
        this.baseUrl = baseUrl;
        this.headers = Map.of(
                "Authorization",
                "Bearer " + apiKey,
                "Stripe-Version",
                Stripe.API_VERSION,
                "Accept",
                MediaType.APPLICATION_JSON_VALUE);
    }

    Request of(CallType type, Instruction instruction) {
        return switch (type) {
            case PREPARE -> prepare(instruction.charge());
            case SUBMIT -> submit(instruction);
            case LOOKUP -> lookUp(instruction);
            case VOID -> post(intent(instruction) + "/cancel", roundKey(instruction), abandon(instruction.charge()));
            // With no amount it takes what is left, so two rounds together cannot give back too much.
            case REVERSE ->
                post(
                        REFUNDS,
                        roundKey(instruction),
                        refund(instruction, MetadataKey.REVERSAL).build());
            case COMPLETE -> throw new IllegalArgumentException("Stripe completes a challenge by itself");
        };
    }

    /** Every key that takes payments may read these. An id that does not exist would fill Stripe's logs with errors. */
    Request probe() {
        return get(INTENTS + "?limit=1");
    }

    /** It has no key: a repeat does no harm, and a stored 500 would be replayed for a day. */
    Request detach(SavedToken token) {
        return post("/v1/payment_methods/" + UriUtils.encode(token.paymentMethod(), UTF_8) + "/detach", null, Map.of());
    }

    private Request prepare(Instruction.Charge charge) {
        String key = charge.reference() + "-create";
        if (FirstFormatParams.applies(charge)) {
            return post(INTENTS, key, FirstFormatParams.create(charge));
        }
        return CustomerParams.isNeeded(charge)
                ? post("/v1/customers", charge.reference() + "-customer", CustomerParams.of(charge))
                : post(intents(charge), key, new IntentParams(charge).create());
    }

    private Request submit(Instruction instruction) {
        String reference = instruction.reference();
        long amount = StripeAmounts.toStripe(instruction.amount());
        if (PartCaptures.isPart(instruction)) {
            return post(intent(instruction) + "/capture", reference, PartCaptures.captureParams(instruction));
        }
        if (PartCaptures.isRelease(instruction)) {
            return post(intent(instruction) + "/capture", reference, PartCaptures.releaseParams(instruction));
        }
        return switch (instruction.kind()) {
            case CHARGE ->
                post(intent(instruction) + "/confirm", reference + "-confirm", confirm(instruction.charge()));
            case CAPTURE ->
                post(
                        intent(instruction) + "/capture",
                        reference,
                        PaymentIntentCaptureParams.builder()
                                .setAmountToCapture(amount)
                                .putMetadata(MetadataKey.CAPTURE.key, reference)
                                .build());
            case CANCELLATION ->
                post(intent(instruction) + "/cancel", reference, cancel(CancellationReason.REQUESTED_BY_CUSTOMER));
            case REFUND ->
                post(
                        REFUNDS,
                        reference,
                        refund(instruction, MetadataKey.OPERATION)
                                .setAmount(amount)
                                .build());
        };
    }

    /** Never search, which lags, nor a replay, which would carry out a request that had not arrived. */
    private Request lookUp(Instruction instruction) {
        String id = instruction.providerId();
        return switch (instruction.kind()) {
            case CHARGE ->
                get(
                        intent(instruction),
                        IntentParams.isSetup(instruction.charge())
                                ? SetupIntentRetrieveParams.builder()
                                        .addExpand("latest_attempt")
                                        .build()
                                : PaymentIntentRetrieveParams.builder()
                                        .addExpand("latest_charge.refunds")
                                        .build());
            case CAPTURE, CANCELLATION -> get(intent(instruction));
            case REFUND ->
                id != null
                        ? get(REFUNDS + "/" + UriUtils.encode(id, UTF_8))
                        : get(
                                REFUNDS,
                                RefundListParams.builder()
                                        .setPaymentIntent(intentId(instruction))
                                        .setLimit(LARGEST_PAGE)
                                        .build());
        };
    }

    private static Map<String, Object> confirm(Instruction.Charge charge) {
        return FirstFormatParams.applies(charge)
                ? FirstFormatParams.confirm(charge).toMap()
                : new IntentParams(charge).confirm();
    }

    /** Whatever the cause, since a round's key may be used again for another after a restore. */
    private static ApiRequestParams abandon(Instruction.Charge charge) {
        return IntentParams.isSetup(charge)
                ? SetupIntentCancelParams.builder()
                        .setCancellationReason(SetupIntentCancelParams.CancellationReason.ABANDONED)
                        .build()
                : cancel(CancellationReason.ABANDONED);
    }

    private static PaymentIntentCancelParams cancel(CancellationReason reason) {
        return PaymentIntentCancelParams.builder().setCancellationReason(reason).build();
    }

    private static RefundCreateParams.Builder refund(Instruction instruction, MetadataKey tag) {
        return RefundCreateParams.builder()
                .setPaymentIntent(intentId(instruction))
                .putMetadata(tag.key, instruction.reference());
    }

    private static String roundKey(Instruction instruction) {
        return roundKey(instruction.reference(), requireNonNull(instruction.revert()));
    }

    static String roundKey(String reference, Revert revert) {
        return reference + (revert.type() == CallType.REVERSE ? "-reverse-" : "-void-") + revert.round();
    }

    private static String intentId(Instruction instruction) {
        return requireNonNull(instruction.charge().providerId(), "the charge has no intent");
    }

    private static String intent(Instruction instruction) {
        return intents(instruction.charge()) + "/" + UriUtils.encode(intentId(instruction), UTF_8);
    }

    private static String intents(Instruction.Charge charge) {
        return IntentParams.isSetup(charge) ? SETUPS : INTENTS;
    }

    Request get(String path, ApiRequestParams params) {
        String query = FormEncoder.createQueryString(params.toMap());
        return get(path + "?" + query.replace("[", "%5B").replace("]", "%5D"));
    }

    private Request get(String target) {
        return Request.get(URI.create(baseUrl + target), headers);
    }

    private Request post(String path, String key, ApiRequestParams params) {
        return post(path, key, params.toMap());
    }

    private Request post(String path, @Nullable String key, Map<String, Object> params) {
        var all = new HashMap<>(headers);
        all.put("Content-Type", MediaType.APPLICATION_FORM_URLENCODED_VALUE);
        if (key != null) {
            all.put("Idempotency-Key", key);
        }
        return Request.post(URI.create(baseUrl + path), all, FormEncoder.createQueryString(params));
    }
}
