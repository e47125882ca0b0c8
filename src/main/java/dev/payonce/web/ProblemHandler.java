package dev.payonce.web;

import static java.util.Objects.requireNonNullElse;

import dev.payonce.database.Outages;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Locale;
import org.apache.tomcat.util.http.InvalidParameterException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.TypeMismatchException;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.HttpStatusCode;
import org.springframework.http.ResponseEntity;
import org.springframework.http.converter.HttpMessageNotReadableException;
import org.springframework.web.ErrorResponse;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RestControllerAdvice;
import org.springframework.web.context.request.WebRequest;
import org.springframework.web.servlet.mvc.method.annotation.ResponseEntityExceptionHandler;
import org.springframework.web.util.DisconnectedClientHelper;

/** Answers every error with a problem document that has a {@code code}. */
@RestControllerAdvice
class ProblemHandler extends ResponseEntityExceptionHandler {

    private static final Logger LOG = LoggerFactory.getLogger(ProblemHandler.class);

    @ExceptionHandler
    @Nullable
    ResponseEntity<Object> any(Exception error, HttpServletResponse response) throws Exception {
        if (response.isCommitted()
                && !(error instanceof Problem)
                && !DisconnectedClientHelper.isClientDisconnectedException(error)) {
            throw error; // The server then drops the connection, so half an export cannot pass for a whole one.
        }
        if (error instanceof Problem problem) {
            return problem.toResponse();
        }
        if (Outages.isOutage(error)) {
            Outages.report(error);
            return Problem.databaseUnavailable().toResponse();
        }
        if (error instanceof InvalidParameterException) {
            return Problem.invalid("query", "is not properly encoded").toResponse();
        }
        if (DisconnectedClientHelper.isClientDisconnectedException(error)) {
            return null;
        }
        LOG.error("A request failed", error);
        return new Problem(HttpStatus.INTERNAL_SERVER_ERROR, "internal_error", "Repeat the request unchanged.")
                .toResponse();
    }

    /** Spring MVC's own errors. */
    @Override
    protected ResponseEntity<Object> handleExceptionInternal(
            Exception error, @Nullable Object body, HttpHeaders headers, HttpStatusCode code, WebRequest request) {
        HttpStatus status = HttpStatus.valueOf(code.value());
        String detail =
                error instanceof ErrorResponse response ? response.getBody().getDetail() : null;
        Problem problem;
        if (error instanceof TypeMismatchException mismatch) {
            problem = Problem.invalid(requireNonNullElse(mismatch.getPropertyName(), "request"), "has the wrong form");
        } else if (error instanceof HttpMessageNotReadableException) { // the body is empty
            problem = JsonRecordConverter.isJson(request.getHeader(HttpHeaders.CONTENT_TYPE))
                    ? RequestBinder.notAnObject()
                    : JsonRecordConverter.notJson();
        } else if (status == HttpStatus.UNSUPPORTED_MEDIA_TYPE) {
            problem = JsonRecordConverter.notJson();
        } else if (status == HttpStatus.BAD_REQUEST) {
            problem = Problem.invalid("request", "cannot be read" + (detail == null ? "" : ": " + detail));
        } else if (status == HttpStatus.NOT_FOUND) {
            problem = Problem.notFound("path");
        } else {
            String name = status.name().toLowerCase(Locale.ROOT);
            problem = new Problem(status, name, requireNonNullElse(detail, status.getReasonPhrase()));
        }
        headers.toSingleValueMap().forEach(problem::header);
        return problem.toResponse();
    }
}
