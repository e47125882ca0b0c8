package dev.payonce.provider.stripe;

import com.stripe.param.PaymentIntentConfirmParams;
import com.stripe.param.PaymentIntentCreateParams;
import com.stripe.param.PaymentIntentCreateParams.AutomaticPaymentMethods;
import com.stripe.param.PaymentIntentCreateParams.CaptureMethod;
import dev.payonce.provider.spi.Instruction;
import java.util.Locale;

/** The requests of a payment that version 0.1.0 stored. Stripe refuses a key with another body, so these must not change. */
final class FirstFormatParams {

    private FirstFormatParams() {}

    static boolean applies(Instruction.Charge charge) {
        return charge.checkout().format() == 1;
    }

    static PaymentIntentCreateParams create(Instruction.Charge charge) {
        var params = PaymentIntentCreateParams.builder()
                .setAmount(StripeAmounts.toStripe(charge.amount()))
                .setCurrency(charge.amount().code().toLowerCase(Locale.ROOT))
                .setPaymentMethod(charge.paymentMethod())
                .setCustomer(charge.customer())
                .setDescription("".equals(charge.description()) ? null : charge.description())
                .setCaptureMethod(charge.manualCapture() ? CaptureMethod.MANUAL : CaptureMethod.AUTOMATIC)
                .putMetadata(MetadataKey.OPERATION.key, charge.reference());
        if (refusesChallenge(charge)) {
            // Stripe refuses error_on_requires_action on an intent with automatic payment methods.
            return params.addPaymentMethodType("card").build();
        }
        return params.setAutomaticPaymentMethods(AutomaticPaymentMethods.builder()
                        .setEnabled(true)
                        .setAllowRedirects(
                                charge.customerPresent()
                                        ? AutomaticPaymentMethods.AllowRedirects.ALWAYS
                                        : AutomaticPaymentMethods.AllowRedirects.NEVER)
                        .build())
                .build();
    }

    static PaymentIntentConfirmParams confirm(Instruction.Charge charge) {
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

    private static boolean refusesChallenge(Instruction.Charge charge) {
        return charge.customerPresent() && charge.returnUrl() == null;
    }
}
