package dev.payonce.api;

import dev.payonce.web.Problem;
import io.swagger.v3.oas.annotations.Hidden;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Collections;
import java.util.HashSet;
import java.util.regex.Pattern;

/** The Idempotency-Key header, without its quotes. */
@Hidden
public record IdempotencyKey(String value) {

    static final String HEADER = "Idempotency-Key";

    private static final Pattern KEY = Pattern.compile("[!-~]{1,255}");

    static IdempotencyKey of(HttpServletRequest request) {
        var keys = new HashSet<>(Collections.list(request.getHeaders(HEADER)));
        if (keys.size() != 1) {
            throw Problem.invalid(HEADER, keys.isEmpty() ? "is required" : "must be sent once");
        }
        String key = keys.iterator().next();
        if (key.length() >= 2 && key.startsWith("\"") && key.endsWith("\"")) {
            key = key.substring(1, key.length() - 1).replaceAll("\\\\([\\\\\"])", "$1");
        }
        if (!KEY.matcher(key).matches()) {
            throw Problem.invalid(HEADER, "must be 1 to 255 visible ASCII characters");
        }
        return new IdempotencyKey(key);
    }
}
