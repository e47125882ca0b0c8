package dev.payonce.console;

import dev.payonce.database.Outages;
import dev.payonce.web.Problem;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Map;
import org.apache.tomcat.util.http.InvalidParameterException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.TypeMismatchException;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Controller;
import org.springframework.web.ErrorResponse;
import org.springframework.web.bind.annotation.ControllerAdvice;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.servlet.ModelAndView;

/** Answers the console's errors with a page that says what to do next. */
@Controller
@ControllerAdvice(basePackageClasses = ErrorPages.class)
@Order(Ordered.HIGHEST_PRECEDENCE)
final class ErrorPages {

    static final String FORBIDDEN = "/console/errors/forbidden";
    static final String STALE_FORM = "/console/errors/stale-form";
    static final String NO_DATABASE = "/console/errors/no-database";

    private static final Logger LOG = LoggerFactory.getLogger(ErrorPages.class);

    @RequestMapping(FORBIDDEN)
    ModelAndView forbidden() {
        return page(
                HttpStatus.FORBIDDEN,
                "Your role does not allow this",
                "A viewer can only look. Support can also refund, capture and cancel. All else needs an admin.");
    }

    @RequestMapping(STALE_FORM)
    ModelAndView staleForm() {
        return page(
                HttpStatus.FORBIDDEN,
                "That form is out of date",
                "Nothing was changed. Go back, reload the page and try again.");
    }

    @RequestMapping(NO_DATABASE)
    ModelAndView noDatabase() {
        return page(
                HttpStatus.SERVICE_UNAVAILABLE,
                "The database is unavailable",
                "Payonce sends nothing to providers without it, and carries on by itself when it is back."
                        + " If you were taking an action, check the timeline before you repeat it.");
    }

    @RequestMapping("/console/{page:(?!assets$).+}/**")
    ModelAndView noSuchPage() {
        return page(HttpStatus.NOT_FOUND, "Not found", "There is no such page.");
    }

    @ExceptionHandler
    ModelAndView any(Exception error, HttpServletResponse response) throws Exception {
        if (response.isCommitted()) {
            throw error; // The server then drops the connection, so half an export cannot pass for a whole one.
        }
        if (error instanceof Problem problem) {
            String title = switch (problem.status()) {
                case NOT_FOUND -> "Not found";
                case BAD_REQUEST -> "That request cannot be read";
                default -> "That cannot be done now";
            };
            return page(problem.status(), title, Formats.sentence(String.valueOf(problem.getMessage())));
        }
        if (Outages.isOutage(error)) {
            return noDatabase();
        }
        if (error instanceof ErrorResponse
                || error instanceof TypeMismatchException
                || error instanceof InvalidParameterException) {
            return page(HttpStatus.BAD_REQUEST, "That request cannot be read", "Check the address.");
        }
        LOG.error("A console page failed", error);
        return page(HttpStatus.INTERNAL_SERVER_ERROR, "Something went wrong", "The service's log has the cause.");
    }

    private static ModelAndView page(HttpStatus status, String title, String detail) {
        return new ModelAndView(
                "console/error", Map.of("code", status.value(), "title", title, "detail", detail), status);
    }
}
