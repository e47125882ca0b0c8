package dev.payonce.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.payonce.web.ApiJson;
import dev.payonce.web.Texts;
import jakarta.validation.Constraint;
import jakarta.validation.ConstraintValidator;
import jakarta.validation.ConstraintValidatorContext;
import jakarta.validation.Payload;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A JSON object that goes to a provider as it is: limited in size and depth, and with no card number in it. Null is valid. */
@Target(ElementType.FIELD)
@Retention(RetentionPolicy.RUNTIME)
@Constraint(validatedBy = ProviderJson.Check.class)
@interface ProviderJson {

    int maxKiB();

    /** Its names become parameter names at the provider, where a bracket would lead to another parameter. */
    boolean plainNames() default false;

    String message() default "";

    Class<?>[] groups() default {};

    Class<? extends Payload>[] payload() default {};

    /** Its messages quote no name or value, since either could be the card number. */
    final class Check implements ConstraintValidator<ProviderJson, Map<String, ?>> {

        private static final int MAX_DEPTH = 8;

        /** A waiting request keeps them in memory, where each takes far more room than in JSON. */
        private static final int MAX_VALUES = 500;

        private static final Pattern PLAIN_NAME = Pattern.compile("[\\w.-]{1,64}");
        private static final Pattern SECURITY_CODE_NAME = Pattern.compile("(?i)cv[cv]2?|security_?code");
        private static final Pattern SECURITY_CODE = Pattern.compile("\\s*\\d{3,4}\\s*");

        private int maxKiB;
        private boolean plainNames;

        @Override
        public void initialize(ProviderJson rule) {
            maxKiB = rule.maxKiB();
            plainNames = rule.plainNames();
        }

        @Override
        public boolean isValid(@Nullable Map<String, ?> json, ConstraintValidatorContext context) {
            if (json == null) {
                return true;
            }
            String fault = count(json) > MAX_VALUES ? "must hold at most " + MAX_VALUES + " values" : faultIn(json, 1);
            if (fault == null && ApiJson.write(json).getBytes(UTF_8).length > maxKiB * 1024) {
                fault = "must be at most " + maxKiB + " KiB as JSON";
            }
            if (fault != null) {
                context.disableDefaultConstraintViolation();
                context.buildConstraintViolationWithTemplate(fault).addConstraintViolation();
            }
            return fault == null;
        }

        private @Nullable String faultIn(@Nullable Object value, int depth) {
            if ((value instanceof Map<?, ?> || value instanceof List<?>) && depth > MAX_DEPTH) {
                return "must be nested at most " + MAX_DEPTH + " deep";
            }
            if (value instanceof Map<?, ?> object) {
                return first(object.entrySet().stream()
                        .map(member -> faultIn(member.getKey().toString(), member.getValue(), depth)));
            }
            if (value instanceof List<?> array) {
                return first(array.stream().map(item -> faultIn(item, depth + 1)));
            }
            if (value instanceof Double number && !Double.isFinite(number)) {
                return "holds a number that is too large";
            }
            String text = value instanceof Double number
                    ? BigDecimal.valueOf(number).stripTrailingZeros().toPlainString()
                    : String.valueOf(value);
            if (!Texts.isStorable(text)) {
                return "must not contain NUL or half of a surrogate pair";
            }
            return CardNumbers.isIn(text)
                    ? "holds what looks like a card number. Send only what the provider's component has encrypted or tokenized"
                    : null;
        }

        private @Nullable String faultIn(String name, @Nullable Object value, int depth) {
            if (plainNames && !PLAIN_NAME.matcher(name).matches()) {
                return "must have names of 1 to 64 letters, digits, dots, hyphens and underscores. Nest objects in place of brackets";
            }
            if (SECURITY_CODE_NAME.matcher(name).matches()
                    && SECURITY_CODE.matcher(String.valueOf(value)).matches()) {
                return "holds a card's security code in the clear";
            }
            String fault = faultIn(name, depth);
            return fault == null ? faultIn(value, depth + 1) : fault;
        }

        private static int count(@Nullable Object value) {
            Collection<?> inner = value instanceof Map<?, ?> object
                    ? object.values()
                    : value instanceof List<?> array ? array : List.of();
            return inner.size() + inner.stream().mapToInt(Check::count).sum();
        }

        private static @Nullable String first(Stream<@Nullable String> faults) {
            return faults.filter(Objects::nonNull).findFirst().orElse(null);
        }
    }
}
