package dev.payonce.api;

import dev.payonce.access.Client;
import dev.payonce.web.Problem;
import io.swagger.v3.oas.annotations.Hidden;
import jakarta.servlet.http.HttpServletRequest;
import java.time.Duration;
import java.util.Collections;
import java.util.HashSet;
import java.util.regex.Pattern;

/**
 * What the headers of a POST say.
 *
 * @param prefer how long to wait, and whether the operation may be queued
 */
@Hidden
record RequestOptions(Client client, String idempotencyKey, Prefer prefer) {

    static final String KEY_HEADER = "Idempotency-Key";

    private static final Pattern KEY = Pattern.compile("[!-~]{1,255}");

    static RequestOptions of(Client client, HttpServletRequest request, Duration defaultWait) {
        var keys = new HashSet<>(Collections.list(request.getHeaders(KEY_HEADER)));
        if (keys.size() != 1) {
            throw Problem.invalid(KEY_HEADER, keys.isEmpty() ? "is required" : "must be sent once");
        }
        String key = keys.iterator().next();
        if (key.length() >= 2 && key.startsWith("\"") && key.endsWith("\"")) {
            key = key.substring(1, key.length() - 1).replaceAll("\\\\([\\\\\"])", "$1");
        }
        if (!KEY.matcher(key).matches()) {
            throw Problem.invalid(KEY_HEADER, "must be 1 to 255 visible ASCII characters");
        }
        return new RequestOptions(client, key, Prefer.of(request, defaultWait));
    }
}
