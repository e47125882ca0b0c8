package dev.payonce.ops;

import dev.payonce.audit.AuditContext;
import dev.payonce.machine.Input;
import dev.payonce.web.ValidText;
import io.swagger.v3.oas.annotations.media.Schema;
import java.security.Principal;
import org.jspecify.annotations.Nullable;

/** The body that takes an operation off the attention list. */
record AcknowledgeRequest(
        @Schema(description = "The attention that you saw. If it has changed, the answer is 409") @ValidText @Nullable
        String attention,

        @ValidText(max = AuditContext.MAX_REASON, allowBlank = true) @Nullable
        String reason) {

    Input.Action action() {
        return new Input.Acknowledge(attention == null ? null : AttentionItem.reasonOf(attention));
    }

    AuditContext audit(Principal operator) {
        return new AuditContext(operator.getName(), reason);
    }
}
