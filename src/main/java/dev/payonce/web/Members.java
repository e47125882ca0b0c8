package dev.payonce.web;

import static java.util.Objects.requireNonNullElse;

import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * Reads a JSON object strictly, with no coercion, and collects every complaint by member name. A null member counts as
 * absent, and a member that nobody asked for is an error. No complaint quotes a value.
 */
public final class Members {

    private static final JsonMapper JSON = JsonMapper.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .build();
    private static final Pattern LONG_NUMBER = Pattern.compile("\\d(?:[ -]?\\d){11,}");
    private static final int MAX_ERRORS = 20;

    private final JsonNode object;
    private final String path;
    private final List<Problem.FieldError> errors;
    private final Set<String> known = new HashSet<>();

    private Members(JsonNode object, String path, List<Problem.FieldError> errors) {
        this.object = object;
        this.path = path;
        this.errors = errors;
    }

    /** The request's body, which must be a JSON object. */
    public static Members of(HttpServletRequest request) throws IOException {
        String type = requireNonNullElse(request.getContentType(), "")
                .split(";", 2)[0]
                .strip();
        if (!type.equalsIgnoreCase(MediaType.APPLICATION_JSON_VALUE)) {
            throw new Problem(
                    HttpStatus.UNSUPPORTED_MEDIA_TYPE,
                    "unsupported_media_type",
                    "Send Content-Type: application/json.");
        }
        JsonNode body;
        try {
            body = JSON.readTree(request.getInputStream().readAllBytes());
        } catch (StreamConstraintsException e) {
            throw Problem.invalid("body", "is nested too deeply, or has a number or name that is too long");
        } catch (JacksonException e) {
            throw unreadable(e);
        }
        if (!body.isObject()) {
            throw Problem.invalid("body", "must be a JSON object");
        }
        return new Members(body, "", new ArrayList<>());
    }

    private static Problem unreadable(JacksonException e) {
        if (e.getOriginalMessage().startsWith("Duplicate") && e.processor() instanceof JsonParser parser) {
            return Problem.invalid(
                    shown(requireNonNullElse(parser.streamReadContext().currentName(), "body")), "is repeated");
        }
        TokenStreamLocation at = e.getLocation();
        String where = at == null ? "" : " (line " + at.getLineNr() + ", column " + at.getColumnNr() + ")";
        return Problem.invalid("body", "is not valid JSON in UTF-8" + where);
    }

    /** Whether PostgreSQL can hold this text. */
    public static boolean isStorable(String text) {
        return text.codePoints().noneMatch(c -> c == 0 || Character.getType(c) == Character.SURROGATE);
    }

    public Members require(String... names) {
        for (String name : names) {
            if (!object.hasNonNull(name)) {
                reject(name, "is required");
            }
        }
        return this;
    }

    public @Nullable JsonNode node(String name) {
        known.add(name);
        return object.hasNonNull(name) ? object.get(name) : null;
    }

    public Collection<String> names() {
        return object.propertyNames();
    }

    /** At most {@code max} characters. */
    public @Nullable String text(String name, int max) {
        JsonNode node = node(name);
        if (node == null) {
            return null;
        }
        String text = node.isString() ? node.stringValue() : null;
        if (text == null) {
            reject(name, "must be a string");
        } else if (text.codePointCount(0, text.length()) > max) {
            reject(name, "must be at most " + max + " characters");
        } else if (!isStorable(text)) {
            reject(name, "must not contain NUL or half of a surrogate pair");
        } else {
            return text;
        }
        return null;
    }

    /** Like {@link #text}, but never blank. */
    public @Nullable String word(String name, int max) {
        String text = text(name, max);
        if (text != null && text.isBlank()) {
            reject(name, "must not be empty");
            return null;
        }
        return text;
    }

    /** Written with no fraction or exponent. */
    public @Nullable Long whole(String name, long min, long max, String complaint) {
        JsonNode node = node(name);
        if (node == null) {
            return null;
        }
        if (node.isIntegralNumber() && node.canConvertToLong() && node.longValue() >= min && node.longValue() <= max) {
            return node.longValue();
        }
        reject(name, complaint);
        return null;
    }

    public @Nullable Boolean flag(String name) {
        JsonNode node = node(name);
        if (node != null && !node.isBoolean()) {
            reject(name, "must be true or false");
        }
        return (node != null && node.isBoolean()) ? node.booleanValue() : null;
    }

    /** An object inside this one, whose complaints join these. */
    public @Nullable Members nested(String name, @Nullable JsonNode node) {
        if (node != null && !node.isObject()) {
            reject(name, "must be an object");
        }
        return node != null && node.isObject() ? new Members(node, path + name + ".", errors) : null;
    }

    public void reject(String name, String message) {
        if (errors.size() < MAX_ERRORS) {
            errors.add(new Problem.FieldError(path + shown(name), message));
        }
    }

    public void rejectUnknown() {
        for (String name : names()) {
            if (!known.contains(name) && object.hasNonNull(name)) {
                reject(name, "is not a known member");
            }
        }
    }

    /** Throws the complaints, if there are any. */
    public void finish() {
        rejectUnknown();
        if (!errors.isEmpty()) {
            throw Problem.invalid(errors);
        }
    }

    static String shown(String name) {
        String start = name.codePoints()
                .limit(64)
                .map(c -> Character.getType(c) == Character.SURROGATE ? '?' : c)
                .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                .toString();
        return LONG_NUMBER.matcher(start).replaceAll("***");
    }
}
