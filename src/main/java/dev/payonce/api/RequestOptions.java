package dev.payonce.api;

import dev.payonce.access.Client;
import io.swagger.v3.oas.annotations.Hidden;
import jakarta.servlet.http.HttpServletRequest;
import java.time.Duration;

/**
 * What the headers of a POST say.
 *
 * @param prefer how long to wait, and whether the operation may be queued
 */
@Hidden
record RequestOptions(Client client, String idempotencyKey, Prefer prefer) {

    static RequestOptions of(Client client, HttpServletRequest request, Duration defaultWait) {
        return new RequestOptions(client, IdempotencyKey.of(request).value(), Prefer.of(request, defaultWait));
    }
}
