package dev.payonce.http;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;

/** What came of a request. */
public sealed interface Exchange {

    /**
     * A whole response.
     *
     * @param retryAfter its Retry-After, if it has a readable one that lies ahead; at most a day
     */
    record Response(
            int status,
            HttpHeaders headers,
            String body,
            @Nullable Duration retryAfter) implements Exchange {

        public boolean isSuccess() {
            return status / 100 == 2;
        }

        @Override
        public String toString() {
            return "HTTP " + status;
        }
    }

    /** No whole response. {@code cause} never quotes what was sent or received. */
    record Broken(Stage stage, boolean timedOut, String cause) implements Exchange {}
}
