package dev.payonce.provider.stripe;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.stripe.Stripe;
import com.stripe.net.ApiRequestParams;
import com.stripe.net.FormEncoder;
import com.stripe.param.PaymentIntentCancelParams;
import com.stripe.param.PaymentIntentCancelParams.CancellationReason;
import com.stripe.param.PaymentIntentCaptureParams;
import com.stripe.param.PaymentIntentConfirmParams;
import com.stripe.param.PaymentIntentCreateParams;
import com.stripe.param.PaymentIntentCreateParams.AutomaticPaymentMethods;
import com.stripe.param.PaymentIntentCreateParams.CaptureMethod;
import com.stripe.param.PaymentIntentRetrieveParams;
import com.stripe.param.RefundCreateParams;
import com.stripe.param.RefundListParams;
import dev.payonce.http.Request;
import dev.payonce.machine.CallType;
import dev.payonce.machine.Revert;
import dev.payonce.provider.spi.Instruction;
import java.net.URI;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.springframework.http.MediaType;
import org.springframework.web.util.UriUtils;

/** Builds each call's request. Stripe's keys are account-wide, so each step of a charge has one of its own. */
final class StripeRequests {

    private static final String INTENTS = "/v1/payment_intents";
    private static final String REFUNDS = "/v1/refunds";
    private static final long LARGEST_PAGE = 100;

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
            case PREPARE -> post(INTENTS, instruction.reference() + "-create", create(instruction));
            case SUBMIT -> submit(instruction);
            case LOOKUP -> lookUp(instruction);
            case VOID ->
                post(intent(instruction) + "/cancel", roundKey(instruction), cancel(CancellationReason.ABANDONED));
            // With no amount it takes what is left, so two rounds together cannot give back too much.
            case REVERSE ->
                post(
                        REFUNDS,
                        roundKey(instruction),
                        refund(instruction, MetadataKey.REVERSAL).build());
            case COMPLETE -> throw new IllegalArgumentException("Stripe completes a challenge by itself");
        };
    }

    private Request submit(Instruction instruction) {
        String reference = instruction.reference();
        long amount = StripeAmounts.toStripe(instruction.amount());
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
                        PaymentIntentRetrieveParams.builder()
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

    /** The payment method goes here and not in the confirmation: a decline detaches it, so no later one can charge it. */
    private static PaymentIntentCreateParams create(Instruction instruction) {
        Instruction.Charge charge = instruction.charge();
        var params = PaymentIntentCreateParams.builder()
                .setAmount(StripeAmounts.toStripe(instruction.amount()))
                .setCurrency(instruction.amount().code().toLowerCase(Locale.ROOT))
                .setPaymentMethod(charge.paymentMethod())
                .setCustomer(charge.customer())
                .setDescription("".equals(charge.description()) ? null : charge.description())
                .setCaptureMethod(charge.manualCapture() ? CaptureMethod.MANUAL : CaptureMethod.AUTOMATIC)
                .putMetadata(MetadataKey.OPERATION.key, instruction.reference());
        if (refusesChallenge(charge)) {
            // Stripe refuses error_on_requires_action on an intent with automatic payment methods.
            return params.addPaymentMethodType("card").build();
        }
        return params.setAutomaticPaymentMethods(AutomaticPaymentMethods.builder()
                        .setEnabled(true)
                        .setAllowRedirects(
                                mayRedirect(charge)
                                        ? AutomaticPaymentMethods.AllowRedirects.ALWAYS
                                        : AutomaticPaymentMethods.AllowRedirects.NEVER)
                        .build())
                .build();
    }

    /** A challenge that nobody could be sent to is a decline at once, rather than a wait. */
    private static PaymentIntentConfirmParams confirm(Instruction.Charge charge) {
        var params = PaymentIntentConfirmParams.builder();
        if (!charge.customerPresent()) {
            params.setOffSession(true);
        } else if (refusesChallenge(charge)) {
            params.setErrorOnRequiresAction(true);
        } else {
            params.setReturnUrl(charge.returnUrl());
        }
        return params.build();
    }

    /** Off session, Stripe declines a challenge unasked. */
    private static boolean refusesChallenge(Instruction.Charge charge) {
        return charge.customerPresent() && charge.returnUrl() == null;
    }

    private static boolean mayRedirect(Instruction.Charge charge) {
        return charge.customerPresent() && charge.returnUrl() != null;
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
        return INTENTS + "/" + UriUtils.encode(intentId(instruction), UTF_8);
    }

    private Request get(String path, ApiRequestParams params) {
        String query = FormEncoder.createQueryString(params.toMap());
        return get(path + "?" + query.replace("[", "%5B").replace("]", "%5D"));
    }

    private Request get(String target) {
        return Request.get(URI.create(baseUrl + target), headers);
    }

    private Request post(String path, String key, ApiRequestParams params) {
        var all = new HashMap<>(headers);
        all.put("Content-Type", MediaType.APPLICATION_FORM_URLENCODED_VALUE);
        all.put("Idempotency-Key", key);
        return Request.post(URI.create(baseUrl + path), all, FormEncoder.createQueryString(params.toMap()));
    }
}
