package dev.payonce.ops;

import dev.payonce.audit.AuditContext;
import dev.payonce.web.ValidText;
import java.security.Principal;
import org.jspecify.annotations.Nullable;

/** The body of an operator's action that needs nothing but a reason. */
record ActionRequest(
        @ValidText(max = AuditContext.MAX_REASON, allowBlank = true) @Nullable
        String reason) {

    AuditContext audit(Principal operator) {
        return new AuditContext(operator.getName(), reason);
    }
}
