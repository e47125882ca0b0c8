package dev.payonce.api;

import dev.payonce.money.Money;
import jakarta.validation.Constraint;
import jakarta.validation.ConstraintValidator;
import jakarta.validation.ConstraintValidatorContext;
import jakarta.validation.Payload;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rules of a {@link NewPayment} that no standard constraint states: its currency, its return URL, what it charges and its tokens. */
@Target(ElementType.TYPE)
@Retention(RetentionPolicy.RUNTIME)
@Constraint(validatedBy = ValidPayment.Check.class)
@interface ValidPayment {

    /** The one fault that a route preview may have. */
    String NOTHING_TO_CHARGE = "is required, unless there is payment_details, saved_payment_method or candidates";

    String message() default "is not a valid payment";

    Class<?>[] groups() default {};

    Class<? extends Payload>[] payload() default {};

    /** It also runs on a payment whose other constraints fail, so any member may be null. */
    final class Check implements ConstraintValidator<ValidPayment, NewPayment> {

        /**
         * As lenient as providers and browsers are. Apps come back through schemes of their own, such as {@code my-app://}
         * and {@code com.example.app:/done}, and real queries hold characters that {@link java.net.URI} refuses.
         */
        private static final Pattern ABSOLUTE_URL = Pattern.compile(
                "(?i)(?!(javascript|data):|https?:/?/?$)[a-z][a-z0-9+.-]*+:(?=/|.*://)[^\\p{Z}\\p{Cc}]++");

        @Override
        public boolean isValid(NewPayment payment, ConstraintValidatorContext context) {
            context.disableDefaultConstraintViolation();
            boolean valid = true;
            if (payment.currency() != null
                    && Money.currencyOf(payment.currency()).isEmpty()) {
                valid = reject(
                        context, "currency", "must be the ISO 4217 code of a currency with a minor unit, such as EUR");
            }
            if (payment.returnUrl() != null
                    && !ABSOLUTE_URL.matcher(payment.returnUrl()).matches()) {
                valid = reject(
                        context,
                        "returnUrl",
                        "must be an absolute URL with no spaces, such as https://shop.example/done");
            }
            ShopperInfo.AddressInfo address =
                    payment.shopper() == null ? null : payment.shopper().billingAddress();
            if (address != null && !address.hasKnownCountry()) {
                valid = reject(
                        context,
                        "shopper.billingAddress.country",
                        "must be an ISO 3166 code of two letters, such as GB");
            }
            valid &= checkSource(payment, context);
            valid &= checkAmount(payment, context);
            if (Boolean.TRUE.equals(payment.allowNumericTokens())) {
                return valid;
            }
            valid &= checkToken(context, "paymentMethod", payment.paymentMethod());
            valid &= checkToken(context, "customer", payment.customer());
            valid &= checkTokens(context, "fallbacks", payment.fallbacks());
            valid &= checkTokens(context, "candidates", payment.candidates());
            return valid;
        }

        private static boolean checkTokens(
                ConstraintValidatorContext context, String member, @Nullable List<NewPayment.Fallback> listed) {
            boolean valid = true;
            for (int i = 0; listed != null && i < listed.size(); i++) {
                NewPayment.Fallback one = listed.get(i);
                if (one != null) {
                    valid &= checkToken(context, member + "[" + i + "].paymentMethod", one.paymentMethod());
                    valid &= checkToken(context, member + "[" + i + "].customer", one.customer());
                }
            }
            return valid;
        }

        private static boolean checkCandidates(
                NewPayment payment, List<NewPayment.Fallback> candidates, ConstraintValidatorContext context) {
            var named = new HashSet<String>();
            for (int i = 0; i < candidates.size(); i++) {
                NewPayment.Fallback one = candidates.get(i);
                if (one != null && one.provider() != null && !named.add(one.provider())) {
                    return reject(context, "candidates[" + i + "].provider", "is listed twice");
                }
            }
            if (payment.customer() != null) {
                return reject(context, "customer", "does not go with candidates, which each have their own");
            }
            return payment.fallbacks() == null
                    || payment.fallbacks().isEmpty()
                    || reject(context, "fallbacks", "does not go with candidates, which are each other's fallbacks");
        }

        private static boolean checkSource(NewPayment payment, ConstraintValidatorContext context) {
            long sources = Stream.of(
                            payment.paymentMethod(),
                            payment.paymentDetails(),
                            payment.savedPaymentMethod(),
                            payment.candidates())
                    .filter(Objects::nonNull)
                    .count();
            if (sources == 0) {
                return reject(context, "paymentMethod", NOTHING_TO_CHARGE);
            }
            if (sources > 1) {
                return reject(
                        context,
                        payment.candidates() != null
                                ? "candidates"
                                : payment.savedPaymentMethod() == null ? "paymentDetails" : "savedPaymentMethod",
                        "does not go with another of payment_method, payment_details, saved_payment_method and candidates");
            }
            if (payment.candidates() != null) {
                return checkCandidates(payment, payment.candidates(), context);
            }
            if (payment.paymentDetails() != null && payment.paymentDetails().isEmpty()) {
                return reject(context, "paymentDetails", "must not be empty");
            }
            if (payment.savedPaymentMethod() != null && payment.customer() != null) {
                return reject(context, "customer", "does not go with saved_payment_method, which has its own");
            }
            return payment.savedPaymentMethod() == null
                    || !payment.saves()
                    || reject(
                            context,
                            "savePaymentMethod",
                            "does not go with saved_payment_method, which is saved already");
        }

        private static boolean checkAmount(NewPayment payment, ConstraintValidatorContext context) {
            if (payment.amount() == null || payment.amount() != 0) {
                return true;
            }
            if (!payment.saves()) {
                return reject(context, "amount", NewPayment.AMOUNT_RULE + ". Only save_payment_method allows 0");
            }
            return payment.capture() == null
                    || payment.capture().equals("automatic")
                    || reject(context, "capture", "must be automatic when the amount is 0, as nothing is held");
        }

        private static boolean checkToken(ConstraintValidatorContext context, String member, @Nullable String token) {
            return !CardNumbers.isSentAsToken(token) || reject(context, member, CardNumbers.NOT_A_TOKEN);
        }

        private static boolean reject(ConstraintValidatorContext context, String member, String message) {
            context.buildConstraintViolationWithTemplate(message)
                    .addPropertyNode(member)
                    .addConstraintViolation();
            return false;
        }
    }
}
