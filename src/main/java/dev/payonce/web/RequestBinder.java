package dev.payonce.web;

import static java.util.Objects.requireNonNullElse;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.validation.ConstraintViolation;
import jakarta.validation.Validator;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Makes a valid record of a JSON body, or throws a 400 that names every fault: Jackson's and Bean Validation's together.
 * A null member counts as absent.
 */
public final class RequestBinder {

    private final Validator validator;

    RequestBinder(Validator validator) {
        this.validator = validator;
    }

    static Problem notAnObject() {
        return Problem.invalid("body", "must be a JSON object");
    }

    /** For an endpoint that takes another's body, but lets the fault with this message pass. */
    public <T> T bindWaiving(String message, HttpServletRequest request, Class<T> type) throws IOException {
        if (!JsonRecordConverter.isJson(request.getContentType())) {
            throw JsonRecordConverter.notJson();
        }
        return type.cast(bind(request.getInputStream(), type, message));
    }

    Object bind(InputStream in, Class<?> type) {
        return bind(in, type, null);
    }

    private Object bind(InputStream in, Class<?> type, @Nullable String waived) {
        JsonNode body = parse(in);
        dropNulls(body);
        var errors = new FieldErrors(type, validator);
        Object record = convert(body, type, errors);
        if (record != null) {
            for (ConstraintViolation<Object> violation : validator.validate(record)) {
                if (!violation.getMessage().equals(waived)) {
                    errors.add(violation);
                }
            }
        }
        if (record == null || !errors.isEmpty()) {
            throw errors.toProblem();
        }
        return record;
    }

    /** Jackson stops at the first member that does not fit, so each such is noted and taken out for another try. */
    private static @Nullable Object convert(JsonNode body, Class<?> type, FieldErrors errors) {
        while (!errors.isFull()) {
            try {
                return ApiJson.MAPPER.treeToValue(body, type);
            } catch (JacksonException misfit) {
                if (misfit.getPath().isEmpty()) {
                    throw misfit; // the record's fault, not the caller's
                }
                errors.add(misfit);
                if (!remove(body, misfit)) {
                    break;
                }
            }
        }
        return null;
    }

    private static boolean remove(JsonNode body, JacksonException misfit) {
        JsonNode parent = body;
        JsonNode node = body;
        String name = null;
        int index = -1;
        for (JacksonException.Reference step : misfit.getPath()) {
            parent = node;
            name = step.getPropertyName();
            index = step.getIndex();
            node = name == null ? parent.path(index) : parent.path(name);
        }
        if (node.isMissingNode() || node.isNull()) {
            return false;
        }
        if (parent instanceof ArrayNode array) {
            array.setNull(index); // the others keep their numbers
        } else {
            ((ObjectNode) parent).remove(name);
        }
        return true;
    }

    private static void dropNulls(JsonNode node) {
        if (node instanceof ObjectNode object) {
            object.removeNulls();
        }
        node.forEach(RequestBinder::dropNulls);
    }

    private static JsonNode parse(InputStream in) {
        JsonNode body;
        try {
            body = ApiJson.MAPPER.readTree(in);
        } catch (StreamConstraintsException e) {
            throw Problem.invalid("body", "is nested too deeply, or has a number or name that is too long");
        } catch (JacksonException e) {
            throw unreadable(e);
        }
        if (!body.isObject()) {
            throw notAnObject();
        }
        return body;
    }

    private static Problem unreadable(JacksonException e) {
        if (e.getOriginalMessage().startsWith("Duplicate") && e.processor() instanceof JsonParser parser) {
            String name = requireNonNullElse(parser.streamReadContext().currentName(), "body");
            return Problem.invalid(Texts.quotable(name), "is repeated");
        }
        TokenStreamLocation at = e.getLocation();
        String where = at == null ? "" : " (line " + at.getLineNr() + ", column " + at.getColumnNr() + ")";
        return Problem.invalid("body", "is not valid JSON in UTF-8" + where);
    }
}
