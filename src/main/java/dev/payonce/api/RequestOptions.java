package dev.payonce.api;

import static java.util.Objects.requireNonNull;

import dev.payonce.access.ApiKeyLabel;
import dev.payonce.access.Client;
import io.swagger.v3.oas.annotations.Hidden;
import jakarta.servlet.http.HttpServletRequest;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.springframework.security.core.Authentication;

/**
 * What the headers of a POST say.
 *
 * @param prefer how long to wait, and whether the operation may be queued
 */
@Hidden
record RequestOptions(Client client, @Nullable ApiKeyLabel apiKey, String idempotencyKey, Prefer prefer) {

    /** For a caller inside the service. */
    RequestOptions(Client client, String idempotencyKey, Prefer prefer) {
        this(client, null, idempotencyKey, prefer);
    }

    static RequestOptions of(Authentication caller, HttpServletRequest request, Duration defaultWait) {
        return new RequestOptions(
                (Client) requireNonNull(caller.getPrincipal()),
                (ApiKeyLabel) caller.getDetails(),
                IdempotencyKey.of(request).value(),
                Prefer.of(request, defaultWait));
    }
}
