package dev.payonce.provider.adyen;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.adyen.model.checkout.Amount;
import com.adyen.model.checkout.AuthenticationData;
import com.adyen.model.checkout.BrowserInfo;
import com.adyen.model.checkout.CardDetails;
import com.adyen.model.checkout.CheckoutPaymentMethod;
import com.adyen.model.checkout.JSON;
import com.adyen.model.checkout.PaymentRequest;
import com.adyen.model.checkout.PaymentRequest.RecurringProcessingModelEnum;
import com.adyen.model.checkout.PaymentRequest.ShopperInteractionEnum;
import com.adyen.model.checkout.ThreeDSRequestData;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.payonce.machine.SavedToken;
import dev.payonce.provider.spi.Browser;
import dev.payonce.provider.spi.Checkout;
import dev.payonce.provider.spi.Instruction;
import dev.payonce.provider.spi.Recurring;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The body of a request to {@code /payments}. */
final class PaymentBody {

    /** What is set here, and what would change when money moves or what is saved without Payonce knowing. */
    static final Set<String> RESERVED = Set.of(
            "amount",
            "merchantAccount",
            "reference",
            "merchantOrderReference",
            "paymentMethod",
            "returnUrl",
            "channel",
            "origin",
            "browserInfo",
            "riskData.clientData",
            "shopperReference",
            "shopperInteraction",
            "shopperEmail",
            "shopperName",
            "shopperIP",
            "shopperStatement",
            "telephoneNumber",
            "billingAddress",
            "recurringProcessingModel",
            "storePaymentMethod",
            "enableRecurring",
            "enableOneClick",
            "captureDelayHours",
            "additionalData.manualCapture",
            "authenticationData.threeDSRequestData.nativeThreeDS",
            "authenticationData.authenticationOnly",
            "threeDSAuthenticationOnly",
            "order");

    /** Adyen wants a return URL even where no redirect follows. This domain is reserved and never resolves. */
    private static final String NO_RETURN_URL = "https://payonce.invalid/no-return-url";

    private final Instruction.Charge charge;
    private final Checkout checkout;
    private final @Nullable ComponentData component;

    PaymentBody(Instruction.Charge charge) {
        this.charge = charge;
        this.checkout = charge.checkout();
        this.component = ComponentData.of(checkout);
    }

    /** With no customer named, a method is saved under the charge's reference, which is unique and says nothing of a person. */
    static @Nullable String shopperReference(Instruction.Charge charge) {
        return charge.customer() == null && charge.checkout().save() ? charge.reference() : charge.customer();
    }

    /** The {@code paymentMethod.type} of a charge by token. */
    static String tokenType(Instruction.Charge charge) {
        SavedToken saved = charge.checkout().savedToken();
        return saved == null || saved.type() == null ? MethodTypes.CARD : MethodTypes.ofToken(saved.type());
    }

    /** A model of the SDK or a JSON tree, for the SDK's mapper to write. */
    Object build(String merchant, Amount amount) {
        var payment = new PaymentRequest()
                .merchantAccount(merchant)
                .reference(charge.reference())
                .amount(amount)
                .shopperReference(shopperReference(charge))
                .returnUrl(requireNonNullElse(charge.returnUrl(), NO_RETURN_URL));
        stateAgreement(payment);
        stateCapture(payment);
        if (charge.browser() != null) {
            describe(charge.browser(), payment);
        }
        return checkout.format() == 1 ? inFirstFormat(payment) : inCurrentFormat(payment);
    }

    /** Payments that version 0.1.0 stored are repeated with this, so it must stay the same to the byte. */
    private PaymentRequest inFirstFormat(PaymentRequest payment) {
        var card = new CardDetails().type(CardDetails.TypeEnum.SCHEME).storedPaymentMethodId(charge.paymentMethod());
        var byRedirect = new ThreeDSRequestData().nativeThreeDS(ThreeDSRequestData.NativeThreeDSEnum.DISABLED);
        return payment.paymentMethod(new CheckoutPaymentMethod(card))
                .authenticationData(new AuthenticationData().threeDSRequestData(byRedirect));
    }

    /** A tree, because components and options have members that the SDK does not model. */
    private ObjectNode inCurrentFormat(PaymentRequest payment) {
        payment.merchantOrderReference(checkout.orderId()).shopperStatement(checkout.statementDescriptor());
        if (checkout.shopper() != null) {
            ShopperDetails.addTo(payment, checkout.shopper());
        }
        ObjectNode body = JSON.getMapper().valueToTree(payment);
        if (charge.paymentMethod() != null) {
            addToken(body);
        } else {
            addDetails(requireNonNull(component, "the payment details have been erased"), body);
        }
        merge(JSON.getMapper().valueToTree(checkout.options()), body);
        return body;
    }

    private void addToken(ObjectNode body) {
        String type = tokenType(charge);
        ObjectNode method =
                body.putObject("paymentMethod").put("type", type).put("storedPaymentMethodId", charge.paymentMethod());
        if (!MethodTypes.isCard(type)) {
            return;
        }
        SavedToken saved = checkout.savedToken();
        boolean byMerchant = !charge.customerPresent() || checkout.recurring() != null;
        if (byMerchant && saved != null && saved.networkTransactionId() != null) {
            method.put("networkPaymentReference", saved.networkTransactionId());
        }
        chooseChallenge(body, false); // a client that sends only a token may have no component on its page
    }

    private void addDetails(ComponentData details, ObjectNode body) {
        details.addTo(body);
        if (body.has("origin")) {
            body.put("channel", "Web");
        }
        // Said either way, because an account can be set to save whatever comes with a shopper's reference.
        if (!details.isStored()) {
            body.put("storePaymentMethod", checkout.save());
        }
        if (MethodTypes.isCard(details.type())) {
            chooseChallenge(body, (body.has("origin") && body.has("browserInfo")) || details.isFromApp());
        }
    }

    private static void chooseChallenge(ObjectNode body, boolean inComponent) {
        body.putObject("authenticationData")
                .putObject("threeDSRequestData")
                .put("nativeThreeDS", inComponent ? "preferred" : "disabled");
    }

    private void stateAgreement(PaymentRequest payment) {
        boolean stored = component == null || component.isStored();
        payment.shopperInteraction(stored ? ShopperInteractionEnum.CONTAUTH : ShopperInteractionEnum.ECOMMERCE);
        if (stored || checkout.save()) {
            payment.recurringProcessingModel(processingModel());
        }
    }

    private RecurringProcessingModelEnum processingModel() {
        if (checkout.recurring() == Recurring.SUBSCRIPTION) {
            return RecurringProcessingModelEnum.SUBSCRIPTION;
        }
        return checkout.recurring() == null && charge.customerPresent()
                ? RecurringProcessingModelEnum.CARDONFILE
                : RecurringProcessingModelEnum.UNSCHEDULEDCARDONFILE;
    }

    /** Either way is stated, so that the account's own capture delay does not decide. A verification has no capture. */
    private void stateCapture(PaymentRequest payment) {
        if (charge.amount().minor() == 0) {
            return;
        }
        if (charge.manualCapture()) {
            payment.additionalData(Map.of("manualCapture", "true"));
        } else {
            payment.captureDelayHours(0);
        }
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

    private static void merge(ObjectNode options, ObjectNode body) {
        for (Map.Entry<String, JsonNode> option : options.properties()) {
            if (option.getValue() instanceof ObjectNode inner && body.get(option.getKey()) instanceof ObjectNode own) {
                merge(inner, own);
            } else {
                body.set(option.getKey(), option.getValue());
            }
        }
    }
}
