package dev.payonce.web;

import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;

/** An error to answer as an RFC 9457 problem document. */
public final class Problem extends RuntimeException {

    /** The most faults that one answer names. */
    public static final int MAX_ERRORS = 20;

    private final HttpStatus status;
    private final transient Map<String, Object> body = new LinkedHashMap<>();
    private final HttpHeaders headers = new HttpHeaders();

    /** A request member, header or parameter, and what is wrong with it. */
    public record FieldError(String field, String message) {}

    public Problem(HttpStatus status, String code, String detail) {
        super(detail, null, false, false);
        this.status = status;
        body.put("title", status.getReasonPhrase());
        body.put("status", status.value());
        body.put("code", code);
        body.put("detail", detail);
        headers.setContentType(MediaType.APPLICATION_PROBLEM_JSON);
    }

    public static Problem invalid(String field, String message) {
        return invalid(List.of(new FieldError(field, message)));
    }

    public static Problem invalid(List<FieldError> errors) {
        String detail = errors.stream().map(e -> e.field() + " " + e.message()).collect(Collectors.joining("; "));
        return new Problem(HttpStatus.BAD_REQUEST, "invalid_request", detail + ".").with("errors", errors);
    }

    public static Problem notFound(String what) {
        return new Problem(HttpStatus.NOT_FOUND, "not_found", "There is no such " + what + ".");
    }

    public static Problem notAllowed(String why) {
        return new Problem(HttpStatus.CONFLICT, "not_allowed", why);
    }

    public static Problem keyReused(String whatItDid) {
        return new Problem(
                HttpStatus.UNPROCESSABLE_CONTENT,
                "idempotency_key_reused",
                "This Idempotency-Key was used for a different request, which " + whatItDid + ".");
    }

    /** 503, for a request that is safe to repeat. */
    public static Problem unavailable(String code, String detail, Duration retryAfter) {
        return new Problem(HttpStatus.SERVICE_UNAVAILABLE, code, detail + " Repeat the request unchanged.")
                .retryAfter(retryAfter);
    }

    public static Problem databaseUnavailable() {
        return unavailable("database_unavailable", "The database is unavailable.", Duration.ofSeconds(1));
    }

    public static Problem overloaded(String detail) {
        return unavailable("overloaded", detail, Duration.ofSeconds(1));
    }

    public Problem with(String member, Object value) {
        body.put(member, value);
        return this;
    }

    public Problem header(String name, String value) {
        headers.set(name, value);
        return this;
    }

    public Problem retryAfter(Duration wait) {
        return header(
                HttpHeaders.RETRY_AFTER,
                Long.toString(Math.max(1, wait.plusMillis(999).toSeconds())));
    }

    public HttpStatus status() {
        return status;
    }

    ResponseEntity<Object> toResponse() {
        return new ResponseEntity<>(body, headers, status);
    }

    /** For filters, which run outside Spring MVC. */
    public void writeTo(HttpServletResponse response) throws IOException {
        response.setStatus(status.value());
        headers.toSingleValueMap().forEach(response::setHeader);
        response.getOutputStream().write(ApiJson.MAPPER.writeValueAsBytes(body));
    }
}
