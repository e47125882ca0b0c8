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
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The rules of a {@link NewPayment} that no standard constraint states: its currency, its return URL and its tokens. */
@Target(ElementType.TYPE)
@Retention(RetentionPolicy.RUNTIME)
@Constraint(validatedBy = ValidPayment.Check.class)
@interface ValidPayment {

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

        private static final String CARD_NUMBER = "looks like a card number; send the provider's token instead."
                + " If this is the token, set allow_numeric_tokens";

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
            if (Boolean.TRUE.equals(payment.allowNumericTokens())) {
                return valid;
            }
            valid &= checkToken(context, "paymentMethod", payment.paymentMethod());
            valid &= checkToken(context, "customer", payment.customer());
            List<NewPayment.Fallback> fallbacks = payment.fallbacks();
            for (int i = 0; fallbacks != null && i < fallbacks.size(); i++) {
                NewPayment.Fallback fallback = fallbacks.get(i);
                if (fallback != null) {
                    valid &= checkToken(context, "fallbacks[" + i + "].paymentMethod", fallback.paymentMethod());
                    valid &= checkToken(context, "fallbacks[" + i + "].customer", fallback.customer());
                }
            }
            return valid;
        }

        private static boolean checkToken(ConstraintValidatorContext context, String member, @Nullable String token) {
            return token == null
                    || token.length() > NewPayment.MAX_CUSTOMER // refused for its length
                    || !CardNumbers.looksLikeOne(token)
                    || reject(context, member, CARD_NUMBER);
        }

        private static boolean reject(ConstraintValidatorContext context, String member, String message) {
            context.buildConstraintViolationWithTemplate(message)
                    .addPropertyNode(member)
                    .addConstraintViolation();
            return false;
        }
    }
}
