package dev.payonce.provider.adyen;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.adyen.model.checkout.Amount;
import com.adyen.model.checkout.AuthenticationData;
import com.adyen.model.checkout.BrowserInfo;
import com.adyen.model.checkout.CardDetails;
import com.adyen.model.checkout.CheckoutPaymentMethod;
import com.adyen.model.checkout.JSON;
import com.adyen.model.checkout.PaymentCancelRequest;
import com.adyen.model.checkout.PaymentCaptureRequest;
import com.adyen.model.checkout.PaymentCompletionDetails;
import com.adyen.model.checkout.PaymentDetailsRequest;
import com.adyen.model.checkout.PaymentRefundRequest;
import com.adyen.model.checkout.PaymentRequest;
import com.adyen.model.checkout.PaymentRequest.RecurringProcessingModelEnum;
import com.adyen.model.checkout.PaymentReversalRequest;
import com.adyen.model.checkout.StandalonePaymentCancelRequest;
import com.adyen.model.checkout.ThreeDSRequestData;
import com.fasterxml.jackson.core.JsonProcessingException;
import dev.payonce.http.Request;
import dev.payonce.machine.CallType;
import dev.payonce.provider.spi.Browser;
import dev.payonce.provider.spi.Instruction;
import java.io.UncheckedIOException;
import java.net.URI;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Map;
import org.springframework.web.util.UriUtils;

/** Builds requests from the SDK's models. Its service classes, which send and add telemetry, are not used. */
record AdyenRequests(AdyenAccount account) {

    /** Adyen wants a return URL even where no redirect follows. This domain is reserved and never resolves. */
    private static final String NO_RETURN_URL = "https://payonce.invalid/no-return-url";

    Request build(CallType type, Instruction instruction) {
        return switch (type) {
            case SUBMIT -> submit(instruction);
            case COMPLETE -> complete(instruction);
            case VOID, REVERSE -> revert(instruction);
            case PREPARE, LOOKUP -> throw new IllegalArgumentException("Adyen has no " + type);
        };
    }

    private Request submit(Instruction instruction) {
        String reference = instruction.reference();
        return switch (instruction.kind()) {
            case CHARGE -> post("/payments", reference, payment(instruction));
            case CANCELLATION -> cancel(instruction, reference);
            case CAPTURE ->
                post(
                        under(instruction, "captures"),
                        reference,
                        new PaymentCaptureRequest()
                                .merchantAccount(account.merchant())
                                .reference(reference)
                                .amount(amount(instruction)));
            case REFUND ->
                post(
                        under(instruction, "refunds"),
                        reference,
                        new PaymentRefundRequest()
                                .merchantAccount(account.merchant())
                                .reference(reference)
                                .amount(amount(instruction)));
        };
    }

    private PaymentRequest payment(Instruction instruction) {
        Instruction.Charge charge = instruction.charge();
        var card = new CardDetails().type(CardDetails.TypeEnum.SCHEME).storedPaymentMethodId(charge.paymentMethod());
        // Clients are given a URL to send the customer to, which the native flow has none of.
        var byRedirect = new ThreeDSRequestData().nativeThreeDS(ThreeDSRequestData.NativeThreeDSEnum.DISABLED);
        var payment = new PaymentRequest()
                .merchantAccount(account.merchant())
                .reference(instruction.reference())
                .amount(amount(instruction))
                .paymentMethod(new CheckoutPaymentMethod(card))
                .shopperReference(charge.customer())
                .shopperInteraction(PaymentRequest.ShopperInteractionEnum.CONTAUTH)
                .recurringProcessingModel(
                        charge.customerPresent()
                                ? RecurringProcessingModelEnum.CARDONFILE
                                : RecurringProcessingModelEnum.UNSCHEDULEDCARDONFILE)
                .authenticationData(new AuthenticationData().threeDSRequestData(byRedirect))
                .returnUrl(requireNonNullElse(charge.returnUrl(), NO_RETURN_URL));
        if (charge.browser() != null) {
            describe(charge.browser(), payment);
        }
        // Either way is stated, so that the account's own capture delay does not decide.
        return charge.manualCapture()
                ? payment.additionalData(Map.of("manualCapture", "true"))
                : payment.captureDelayHours(0);
    }

    private static void describe(Browser browser, PaymentRequest payment) {
        payment.channel(PaymentRequest.ChannelEnum.WEB)
                .origin(browser.origin())
                .shopperIP(browser.ipAddress())
                .browserInfo(new BrowserInfo()
                        .acceptHeader(browser.acceptHeader())
                        .userAgent(browser.userAgent())
                        .language(browser.language())
                        .colorDepth(browser.colorDepth())
                        .screenHeight(browser.screenHeight())
                        .screenWidth(browser.screenWidth())
                        .timeZoneOffset(browser.timeZoneOffset())
                        .javaEnabled(browser.javaEnabled()));
    }

    /** The key depends on the result, so that the stored answer to a wrong one does not block the right one. */
    private Request complete(Instruction instruction) {
        String result =
                RedirectResult.in(requireNonNull(instruction.returnQuery())).orElseThrow();
        return post(
                "/payments/details",
                instruction.reference() + "_" + HexFormat.of().formatHex(sha256(result), 0, 10),
                new PaymentDetailsRequest().details(new PaymentCompletionDetails().redirectResult(result)));
    }

    private Request revert(Instruction instruction) {
        var round = RevertReference.of(instruction.reference(), requireNonNull(instruction.revert()));
        String reference = round.toString();
        return switch (round.method()) {
            case CANCEL -> cancel(instruction, reference);
            case TECHNICAL_CANCEL ->
                post(
                        "/cancels",
                        reference,
                        new StandalonePaymentCancelRequest()
                                .merchantAccount(account.merchant())
                                .reference(reference)
                                .paymentReference(instruction.reference()));
            case REVERSAL ->
                post(
                        under(instruction, "reversals"),
                        reference,
                        new PaymentReversalRequest()
                                .merchantAccount(account.merchant())
                                .reference(reference));
        };
    }

    private Request cancel(Instruction instruction, String reference) {
        return post(
                under(instruction, "cancels"),
                reference,
                new PaymentCancelRequest().merchantAccount(account.merchant()).reference(reference));
    }

    private static String under(Instruction instruction, String modification) {
        String pspReference = requireNonNull(instruction.charge().providerId());
        return "/payments/" + UriUtils.encodePathSegment(pspReference, UTF_8) + "/" + modification;
    }

    private static Amount amount(Instruction instruction) {
        return new Amount()
                .currency(instruction.amount().code())
                .value(AdyenAmounts.toAdyen(instruction.amount()).orElseThrow());
    }

    private Request post(String path, String key, Object model) {
        var headers = Map.of(
                "X-API-Key",
                account.apiKey(),
                "Idempotency-Key",
                key,
                "Content-Type",
                "application/json",
                "Accept",
                "application/json");
        try {
            return Request.post(
                    URI.create(account.baseUrl() + path),
                    headers,
                    JSON.getMapper().writeValueAsString(model));
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static byte[] sha256(String text) {
        try {
            return MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
