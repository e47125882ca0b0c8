package dev.payonce.ops;

import dev.payonce.audit.AuditContext;
import dev.payonce.machine.Input;
import dev.payonce.machine.Status;
import dev.payonce.web.ValidText;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Pattern;
import java.security.Principal;

/** The body that gives an operation its final status by hand. */
record ResolveRequest(
        @Schema(
                allowableValues = {"SUCCEEDED", "FAILED"},
                example = "FAILED")
        @NotNull
        @Pattern(
                regexp = "SUCCEEDED|FAILED",
                flags = Pattern.Flag.CASE_INSENSITIVE,
                message = "must be SUCCEEDED or FAILED")
        String status,

        @NotNull @ValidText(max = AuditContext.MAX_REASON) String reason) {

    Input.Action action() {
        return new Input.Resolve(status.equalsIgnoreCase("SUCCEEDED") ? Status.SUCCEEDED : Status.FAILED);
    }

    AuditContext audit(Principal operator) {
        return new AuditContext(operator.getName(), reason);
    }
}
