package dev.payonce.api;

import dev.payonce.machine.Kind;
import dev.payonce.operation.Operation;
import java.util.Locale;
import java.util.function.Function;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.context.request.RequestContextHolder;
import org.springframework.web.context.request.ServletRequestAttributes;

/**
 * What a POST came to.
 *
 * @param row the operation as it is now
 * @param replayed its key was known
 * @param databaseLost the database went away during its call, so waiting is of no use
 */
public record PostResult(Operation row, boolean replayed, boolean databaseLost) {

    static final String REPLAYED_HEADER = "Idempotent-Replayed";

    /** 201 for a final status, {@code FAILED} included, and 202 for an open one. */
    <T> ResponseEntity<T> toResponse(Function<Operation, T> resource) {
        return toResponse("/v1/payments/", resource);
    }

    /** Its location begins with {@code payments}, the path of all payments. */
    public <T> ResponseEntity<T> toResponse(String payments, Function<Operation, T> resource) {
        return new ResponseEntity<>(
                resource.apply(row),
                headers(path(payments), replayed),
                row.status().isFinal() ? HttpStatus.CREATED : HttpStatus.ACCEPTED);
    }

    static HttpHeaders headers(String path, boolean replayed) {
        var headers = new HttpHeaders();
        headers.setContentType(MediaType.APPLICATION_JSON); // spares the negotiation
        headers.set(HttpHeaders.LOCATION, contextPath() + path);
        if (replayed) {
            headers.set(REPLAYED_HEADER, "true");
        }
        return headers;
    }

    private String path(String payments) {
        String payment = payments + row.origin().paymentId();
        Kind kind = row.id().kind();
        return kind == Kind.CHARGE ? payment : payment + "/" + kind.name().toLowerCase(Locale.ROOT) + "s/" + row.id();
    }

    private static String contextPath() {
        return ((ServletRequestAttributes) RequestContextHolder.currentRequestAttributes())
                .getRequest()
                .getContextPath();
    }
}
