package dev.payonce.web;

import jakarta.validation.Constraint;
import jakarta.validation.ConstraintValidator;
import jakarta.validation.ConstraintValidatorContext;
import jakarta.validation.Payload;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.jspecify.annotations.Nullable;

/** Text that can be stored. Unlike {@code @Size}, it counts an emoji as one character. Null is valid. */
@Target({ElementType.FIELD, ElementType.TYPE_USE})
@Retention(RetentionPolicy.RUNTIME)
@Constraint(validatedBy = ValidText.Check.class)
public @interface ValidText {

    int max() default 255;

    boolean allowBlank() default false;

    /** Without one, the message says which rule is broken. */
    String message() default "";

    Class<?>[] groups() default {};

    Class<? extends Payload>[] payload() default {};

    /** Checks the length, the characters and blankness. */
    final class Check implements ConstraintValidator<ValidText, String> {

        private int max;
        private boolean allowBlank;

        @Override
        public void initialize(ValidText rule) {
            max = rule.max();
            allowBlank = rule.allowBlank();
        }

        @Override
        public boolean isValid(@Nullable String text, ConstraintValidatorContext context) {
            String fault = text == null ? null : fault(text);
            if (fault != null && context.getDefaultConstraintMessageTemplate().isEmpty()) {
                context.disableDefaultConstraintViolation();
                context.buildConstraintViolationWithTemplate(fault).addConstraintViolation();
            }
            return fault == null;
        }

        private @Nullable String fault(String text) {
            if (text.codePointCount(0, text.length()) > max) {
                return "must be at most " + max + " characters";
            }
            if (!Texts.isStorable(text)) {
                return "must not contain NUL or half of a surrogate pair";
            }
            return !allowBlank && text.isBlank() ? "must not be empty" : null;
        }
    }
}
