package dev.payonce.payment;

import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;

/** Builds the answer to a POST. */
final class Answers {

    private Answers() {}

    /** 201 for a final status, {@code FAILED} included, and 202 for an open one. */
    static <T> ResponseEntity<T> of(Intake.Answer answer, String location, T body) {
        var response = ResponseEntity.status(answer.row().status().isFinal() ? HttpStatus.CREATED : HttpStatus.ACCEPTED)
                .contentType(MediaType.APPLICATION_JSON)
                .header(HttpHeaders.LOCATION, location);
        if (answer.replayed()) {
            response.header("Idempotent-Replayed", "true");
        }
        return response.body(body);
    }
}
