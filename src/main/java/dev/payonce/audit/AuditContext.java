package dev.payonce.audit;

import dev.payonce.web.Problem;
import dev.payonce.web.Texts;
import org.jspecify.annotations.Nullable;

/** Who acts, and why. A blank reason counts as none; one that cannot be stored throws a 400. */
public record AuditContext(String actor, @Nullable String reason) {

    public static final int MAX_REASON = 1000;

    public AuditContext {
        reason = reason == null || reason.isBlank() ? null : reason.strip();
        if (reason != null && reason.codePointCount(0, reason.length()) > MAX_REASON) {
            throw Problem.invalid("reason", "must be at most " + MAX_REASON + " characters");
        }
        if (reason != null && !Texts.isStorable(reason)) {
            throw Problem.invalid("reason", "must not contain NUL or half of a surrogate pair");
        }
    }

    /** For an action that needs a reason: throws a 400 if there is none. */
    public String requiredReason() {
        if (reason == null) {
            throw Problem.invalid("reason", "is required");
        }
        return reason;
    }
}
