package dev.payonce.ops;

import dev.payonce.machine.Input;
import dev.payonce.machine.Status;
import dev.payonce.web.Members;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;

/** Reads the bodies of actions. Taking only application/json is what keeps other sites from using a browser's login. */
final class Bodies {

    private Bodies() {}

    /** An action on an operation. */
    record Repair(Input.Action action, AuditContext audit) {}

    static Repair repair(String action, HttpServletRequest request) throws IOException {
        Members body = Members.of(request);
        Input.Action what = switch (action) {
            case "reconcile" -> new Input.Reconcile();
            case "revert" -> new Input.RevertAgain();
            case "acknowledge" -> acknowledgement(body);
            case "resolve" -> resolution(body);
            default -> throw new IllegalArgumentException(action);
        };
        return new Repair(what, audit(body, request));
    }

    /** Reads the reason last, and throws the body's complaints. */
    static AuditContext audit(Members body, HttpServletRequest request) {
        String reason = body.text("reason", AuditContext.MAX_REASON);
        body.finish();
        return new AuditContext(request.getUserPrincipal().getName(), reason);
    }

    private static Input.Acknowledge acknowledgement(Members body) {
        String seen = body.text("attention", 255);
        return new Input.Acknowledge(seen == null ? null : AttentionItem.reasonOf(seen));
    }

    private static Input.Resolve resolution(Members body) {
        String status = body.require("status", "reason").text("status", 255);
        boolean succeeded = Status.SUCCEEDED.name().equalsIgnoreCase(status);
        if (status != null && !succeeded && !Status.FAILED.name().equalsIgnoreCase(status)) {
            body.reject("status", "must be SUCCEEDED or FAILED");
        }
        return new Input.Resolve(succeeded ? Status.SUCCEEDED : Status.FAILED);
    }
}
