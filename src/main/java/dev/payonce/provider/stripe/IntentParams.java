package dev.payonce.provider.stripe;

import com.stripe.net.ApiRequestParams;
import com.stripe.param.PaymentIntentConfirmParams;
import com.stripe.param.PaymentIntentConfirmParams.OffSession;
import com.stripe.param.PaymentIntentCreateParams;
import com.stripe.param.PaymentIntentCreateParams.CaptureMethod;
import com.stripe.param.PaymentIntentCreateParams.PaymentMethodOptions;
import com.stripe.param.PaymentIntentCreateParams.SetupFutureUsage;
import com.stripe.param.SetupIntentConfirmParams;
import com.stripe.param.SetupIntentCreateParams;
import dev.payonce.machine.SavedToken;
import dev.payonce.provider.spi.Checkout;
import dev.payonce.provider.spi.Instruction;
import dev.payonce.provider.spi.Recurring;
import dev.payonce.provider.spi.Shopper;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Creates and confirms a charge's intent: a PaymentIntent, or for an amount of 0 a SetupIntent. */
final class IntentParams {

    /**
     * Stripe wants a return URL before it takes a method that might redirect, such as a saved PayPal account. A redirect
     * to this one is never passed on.
     */
    private static final String NO_RETURN_URL = "https://example.com/no-return-url";

    private final Instruction.Charge charge;
    private final Checkout checkout;
    private final ChosenMethod method;

    IntentParams(Instruction.Charge charge) {
        this.charge = charge;
        this.checkout = charge.checkout();
        this.method = ChosenMethod.of(charge).orElseThrow();
    }

    static boolean isSetup(Instruction.Charge charge) {
        return charge.amount().minor() == 0;
    }

    /** Empty where Stripe is to allow what the dashboard has turned on. */
    static List<String> methodTypes(Checkout checkout) {
        if (checkout.options().get(StripeOptions.METHOD_TYPES) instanceof List<?> listed && !listed.isEmpty()) {
            return listed.stream().map(String::valueOf).toList();
        }
        SavedToken saved = checkout.savedToken();
        String type = saved == null ? null : saved.type();
        // Named, a method renews even if the dashboard does not offer it to new customers, as with the debit behind
        // iDEAL.
        if (type == null
                || type.equals("card")
                || checkout.options().keySet().stream().anyMatch(StripeOptions.METHOD_FILTERS::contains)) {
            return List.of();
        }
        return type.equals("link") ? List.of("card", "link") : List.of(type);
    }

    /** Stripe refuses a whole descriptor on an intent that allows cards. */
    static boolean takesWholeDescriptor(Checkout checkout) {
        List<String> types = methodTypes(checkout);
        return !types.isEmpty() && !types.contains("card");
    }

    Map<String, Object> create() {
        return StripeOptions.merge(
                StripeOptions.forCreation(checkout), (isSetup(charge) ? createSetup() : createPayment()).toMap());
    }

    Map<String, Object> confirm() {
        Map<String, Object> own = (isSetup(charge) ? confirmSetup() : confirmPayment()).toMap();
        Map<String, Object> options = StripeOptions.forConfirmation(checkout);
        return StripeOptions.merge(
                options.isEmpty()
                        ? OnlineMandate.of(charge).map(OnlineMandate::toParams).orElse(Map.of())
                        : options,
                own);
    }

    private ApiRequestParams createPayment() {
        var params = PaymentIntentCreateParams.builder()
                .setAmount(StripeAmounts.toStripe(charge.amount()))
                .setCurrency(charge.amount().code().toLowerCase(Locale.ROOT))
                .setPaymentMethod(paymentMethod())
                .setCustomer(charge.customer())
                .setDescription(description())
                .setCaptureMethod(charge.manualCapture() ? CaptureMethod.MANUAL : CaptureMethod.AUTOMATIC)
                .setSetupFutureUsage(checkout.save() ? SetupFutureUsage.OFF_SESSION : null)
                .putAllMetadata(metadata());
        if (takesWholeDescriptor(checkout)) {
            params.setStatementDescriptor(descriptor());
        } else {
            params.setStatementDescriptorSuffix(descriptor());
        }
        if (checkout.multipleCaptures() && !takesWholeDescriptor(checkout)) {
            params.setPaymentMethodOptions(PaymentMethodOptions.builder()
                    .setCard(PaymentMethodOptions.Card.builder()
                            .setRequestMulticapture(PaymentMethodOptions.Card.RequestMulticapture.IF_AVAILABLE)
                            .build())
                    .build());
        }
        return params.putAllExtraParam(allowedMethods()).build();
    }

    private ApiRequestParams createSetup() {
        return SetupIntentCreateParams.builder()
                .setPaymentMethod(paymentMethod())
                .setCustomer(charge.customer())
                .setDescription(description())
                .setUsage(SetupIntentCreateParams.Usage.OFF_SESSION)
                .putAllMetadata(metadata())
                .putAllExtraParam(allowedMethods())
                .build();
    }

    private ApiRequestParams confirmPayment() {
        var params = PaymentIntentConfirmParams.builder()
                .setConfirmationToken(confirmationToken())
                .addExpand("latest_charge");
        Recurring recurring = checkout.recurring();
        if (charge.customerPresent()) {
            params.setReturnUrl(returnUrl()).setUseStripeSdk(usesStripeJs() ? true : null);
        } else if (recurring == null) {
            params.setOffSession(true);
        } else {
            params.setOffSession(recurring == Recurring.SUBSCRIPTION ? OffSession.RECURRING : OffSession.ONE_OFF);
        }
        return params.build();
    }

    private ApiRequestParams confirmSetup() {
        return SetupIntentConfirmParams.builder()
                .setConfirmationToken(confirmationToken())
                .setReturnUrl(returnUrl())
                .setUseStripeSdk(usesStripeJs() ? true : null)
                .addExpand("latest_attempt")
                .build();
    }

    /** It goes in the creation: a decline takes it off the intent, so no later confirmation can charge it. */
    private @Nullable String paymentMethod() {
        return method.isConfirmationToken() ? null : method.id();
    }

    /** Stripe takes it only in a confirmation. Every repeat of that has one key, so only the first is executed. */
    private @Nullable String confirmationToken() {
        return method.isConfirmationToken() ? method.id() : null;
    }

    private Map<String, Object> allowedMethods() {
        List<String> types = methodTypes(checkout);
        if (!types.isEmpty()) {
            return Map.of(StripeOptions.METHOD_TYPES, types);
        }
        boolean nowhereToReturn = usesStripeJs() && charge.returnUrl() == null;
        return Map.of(
                "automatic_payment_methods",
                Map.of("enabled", true, "allow_redirects", nowhereToReturn ? "never" : "always"));
    }

    private Flow flow() {
        if (method.isConfirmationToken()) {
            return Flow.CONFIRMATION_TOKEN;
        }
        boolean challengeable = charge.customerPresent() && (method.fromStripeJs() || charge.returnUrl() != null);
        return challengeable ? Flow.PLAIN : Flow.NO_CHALLENGE;
    }

    private boolean usesStripeJs() {
        return method.fromStripeJs() && charge.customerPresent();
    }

    private @Nullable String returnUrl() {
        return flow() == Flow.NO_CHALLENGE ? NO_RETURN_URL : charge.returnUrl();
    }

    private Map<String, String> metadata() {
        Map<String, String> metadata = CustomerParams.metadata(charge);
        String orderId = checkout.orderId();
        if (orderId != null) {
            metadata.put(MetadataKey.ORDER.key, orderId);
        }
        Optional<Shopper> shopper = Optional.ofNullable(checkout.shopper());
        shopper.map(Shopper::email).ifPresent(email -> metadata.put(MetadataKey.SHOPPER_EMAIL.key, email));
        shopper.map(Shopper::name).ifPresent(name -> metadata.put(MetadataKey.SHOPPER_NAME.key, name));
        if (flow() != Flow.PLAIN) {
            metadata.put(MetadataKey.FLOW.key, flow().tag());
        }
        return metadata;
    }

    private @Nullable String description() {
        return "".equals(charge.description()) ? null : charge.description();
    }

    private @Nullable String descriptor() {
        String text = checkout.statementDescriptor();
        return text == null ? null : text.strip();
    }
}
