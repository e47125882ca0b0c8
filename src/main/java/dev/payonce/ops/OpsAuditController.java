package dev.payonce.ops;

import dev.payonce.audit.AuditLog;
import dev.payonce.audit.Intervention;
import dev.payonce.web.Page;
import io.swagger.v3.oas.annotations.Operation;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** The audit log. */
@RestController
class OpsAuditController {

    private final AuditLog log;

    OpsAuditController(AuditLog log) {
        this.log = log;
    }

    @GetMapping("/v1/ops/interventions")
    @Operation(summary = "List what operators have done")
    Page<Intervention> listInterventions(
            @RequestParam @Nullable String actor,
            @RequestParam @Nullable String action,
            @RequestParam @Nullable String subject,
            @RequestParam @Nullable String limit,
            @RequestParam @Nullable String cursor) {
        return log.list(AuditLog.Filter.parse(actor, action, subject), cursor, Page.limit(limit, 20));
    }
}
