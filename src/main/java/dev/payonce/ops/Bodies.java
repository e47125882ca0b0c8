package dev.payonce.ops;

import dev.payonce.machine.Happening;
import dev.payonce.machine.Status;
import dev.payonce.web.Members;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;

/** Reads the bodies of actions. Taking only application/json is what keeps other sites from using a browser's login. */
final class Bodies {

    private Bodies() {}

    /** An action on an operation. */
    record Repair(Happening.Action action, Warrant warrant) {}

    static Repair repair(String action, HttpServletRequest request) throws IOException {
        Members body = Members.of(request);
        Happening.Action what = switch (action) {
            case "reconcile" -> new Happening.Reconcile();
            case "revert" -> new Happening.RevertAgain();
            case "acknowledge" -> acknowledgement(body);
            case "resolve" -> resolution(body);
            default -> throw new IllegalArgumentException(action);
        };
        return new Repair(what, warrant(body, request));
    }

    /** Reads the reason last, and throws the body's complaints. */
    static Warrant warrant(Members body, HttpServletRequest request) {
        String reason = body.text("reason", Warrant.MAX_REASON);
        body.finish();
        return new Warrant(request.getUserPrincipal().getName(), reason);
    }

    private static Happening.Acknowledge acknowledgement(Members body) {
        String seen = body.text("attention", 255);
        return new Happening.Acknowledge(seen == null ? null : Concern.reasonOf(seen));
    }

    private static Happening.Resolve resolution(Members body) {
        String status = body.require("status", "reason").text("status", 255);
        boolean succeeded = Status.SUCCEEDED.name().equalsIgnoreCase(status);
        if (status != null && !succeeded && !Status.FAILED.name().equalsIgnoreCase(status)) {
            body.reject("status", "must be SUCCEEDED or FAILED");
        }
        return new Happening.Resolve(succeeded ? Status.SUCCEEDED : Status.FAILED);
    }
}
