package dev.payonce.api;

import dev.payonce.machine.Kind;
import dev.payonce.operation.Operation;
import dev.payonce.resource.Resource;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Locale;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;

/**
 * What a POST came to.
 *
 * @param row the operation as it is now
 * @param replayed its key was known
 * @param stranded the database went away during its call, so waiting is of no use
 */
record PostResult(Operation row, boolean replayed, boolean stranded) {

    /** 201 for a final status, {@code FAILED} included, and 202 for an open one. With its length, it leaves in one packet. */
    void writeTo(HttpServletResponse response) throws IOException {
        byte[] json = Resource.toJson(Resource.of(row));
        response.setStatus((row.status().isFinal() ? HttpStatus.CREATED : HttpStatus.ACCEPTED).value());
        response.setHeader(HttpHeaders.LOCATION, location());
        if (replayed) {
            response.setHeader("Idempotent-Replayed", "true");
        }
        response.setContentType(MediaType.APPLICATION_JSON_VALUE);
        response.setContentLength(json.length);
        response.getOutputStream().write(json);
    }

    private String location() {
        String payment = "/v1/payments/" + row.origin().paymentId();
        Kind kind = row.id().kind();
        return kind == Kind.CHARGE ? payment : payment + "/" + kind.name().toLowerCase(Locale.ROOT) + "s/" + row.id();
    }
}
