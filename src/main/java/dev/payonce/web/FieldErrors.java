package dev.payonce.web;

import com.fasterxml.jackson.annotation.JsonProperty;
import jakarta.validation.ConstraintViolation;
import jakarta.validation.ElementKind;
import jakarta.validation.Path;
import jakarta.validation.Validator;
import java.lang.reflect.RecordComponent;
import java.time.Instant;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.core.ResolvableType;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.exc.UnrecognizedPropertyException;

/** The faults of one request body, one to a field, under names such as {@code fallbacks[0].provider}. None quotes a value. */
final class FieldErrors {

    private final Class<?> bodyType;
    private final Validator validator;
    private final Map<String, String> misfits = new HashMap<>();
    private final Map<String, String> violations = new HashMap<>();

    FieldErrors(Class<?> bodyType, Validator validator) {
        this.bodyType = bodyType;
        this.validator = validator;
    }

    boolean isEmpty() {
        return misfits.isEmpty() && violations.isEmpty();
    }

    boolean isFull() {
        return misfits.size() >= Problem.MAX_ERRORS;
    }

    /** A member that is unknown, or of the wrong type. */
    void add(JacksonException misfit) {
        var field = new StringBuilder();
        ResolvableType type = ResolvableType.forClass(bodyType);
        RecordComponent component = null;
        for (JacksonException.Reference step : misfit.getPath()) {
            String name = step.getPropertyName();
            field.append(name == null ? "[" + step.getIndex() + "]" : "." + Texts.quotable(name));
            component = componentOf(type.toClass(), name);
            type = component != null
                    ? ResolvableType.forType(component.getGenericType())
                    : type.getGeneric(name == null ? 0 : 1);
        }
        misfits.put(
                field.substring(1),
                misfit instanceof UnrecognizedPropertyException
                        ? "is not a known member"
                        : expectation(type.toClass(), component));
    }

    void add(ConstraintViolation<?> violation) {
        var field = new StringBuilder();
        for (Path.Node node : violation.getPropertyPath()) {
            if (node.getIndex() != null) {
                field.append('[').append(node.getIndex()).append(']');
            } else if (node.getKey() != null && !"<map key>".equals(node.getName())) {
                field.append('.').append(Texts.quotable(node.getKey().toString()));
            }
            if (node.getKind() == ElementKind.PROPERTY) {
                field.append('.').append(jsonName(node.getName()));
            }
        }
        // Violations come in no order, and the same request should get the same answer.
        violations.merge(
                field.isEmpty() ? "body" : field.substring(1),
                violation.getMessage(),
                (one, other) -> one.compareTo(other) < 0 ? one : other);
    }

    /** In the order of the record's components, with unknown members last. */
    Problem toProblem() {
        var all = new HashMap<>(violations);
        all.putAll(misfits); // a member that was taken out is not also missing
        List<String> order = Stream.of(bodyType.getRecordComponents())
                .map(component -> jsonName(component))
                .toList();
        Comparator<String> byComponent =
                Comparator.comparing(field -> order.indexOf(field.split("[.\\[]", 2)[0]), Integer::compareUnsigned);
        return Problem.invalid(all.entrySet().stream()
                .sorted(Map.Entry.comparingByKey(byComponent.thenComparing(Comparator.naturalOrder())))
                .limit(Problem.MAX_ERRORS)
                .map(error -> new Problem.FieldError(error.getKey(), error.getValue()))
                .toList());
    }

    private String expectation(Class<?> type, @Nullable RecordComponent component) {
        if (type == Long.class || type == Integer.class) {
            return component == null ? "must be a whole number" : rangeOf(component);
        }
        if (type == String.class) {
            return "must be a string";
        }
        if (type == Boolean.class) {
            return "must be true or false";
        }
        if (type == Instant.class) {
            return "must be a time such as 2030-01-31T12:00:00Z";
        }
        if (Collection.class.isAssignableFrom(type)) {
            return "must be an array";
        }
        return type.isRecord() || type == Map.class ? "must be an object" : "is missing, or has the wrong form";
    }

    /** The message for a number out of range also tells what to send in place of 19.99. */
    private String rangeOf(RecordComponent number) {
        Object tooLow = number.getType() == Long.class ? (Object) Long.MIN_VALUE : (Object) Integer.MIN_VALUE;
        return validator.validateValue(number.getDeclaringRecord(), number.getName(), tooLow).stream()
                .map(ConstraintViolation::getMessage)
                .findFirst()
                .orElse("must be a whole number");
    }

    private static @Nullable RecordComponent componentOf(Class<?> type, @Nullable String name) {
        return !type.isRecord()
                ? null
                : Stream.of(type.getRecordComponents())
                        .filter(component -> jsonName(component).equals(name))
                        .findAny()
                        .orElse(null);
    }

    private static String jsonName(RecordComponent component) {
        JsonProperty renamed = component.getAccessor().getAnnotation(JsonProperty.class);
        return renamed == null ? jsonName(component.getName()) : renamed.value();
    }

    private static String jsonName(String javaName) {
        return javaName.replaceAll("(?=[A-Z])", "_").toLowerCase(Locale.ROOT);
    }
}
