package dev.payonce.local;

import org.jspecify.annotations.Nullable;
import org.springframework.boot.diagnostics.AbstractFailureAnalyzer;
import org.springframework.boot.diagnostics.FailureAnalysis;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;

/** Why the local profile cannot start, and what to do about it. */
final class LocalStartException extends RuntimeException {

    private final String remedy;

    LocalStartException(String problem, String remedy) {
        this(problem, remedy, null);
    }

    LocalStartException(String problem, String remedy, @Nullable Throwable cause) {
        super(problem, cause);
        this.remedy = remedy;
    }

    /** Prints both in place of a stack trace. */
    @Order(Ordered.HIGHEST_PRECEDENCE)
    static class Analyzer extends AbstractFailureAnalyzer<LocalStartException> {

        @Override
        protected FailureAnalysis analyze(Throwable rootFailure, LocalStartException cause) {
            return new FailureAnalysis(cause.getMessage(), cause.remedy, cause);
        }
    }
}
