package dev.payonce.ops;

import dev.payonce.approval.ApprovalQuery;
import dev.payonce.approval.ApprovalReport;
import dev.payonce.approval.Approvals;
import dev.payonce.approval.Dimension;
import dev.payonce.web.Period;
import dev.payonce.web.Texts;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** How the fleet's payments have ended. */
@RestController
class OpsApprovalController {

    private final Approvals approvals;

    record ApprovalSummary(
            List<ApprovalReport.ApprovalRow> data,

            @Schema(
                    description =
                            "Payments created since may be missing. Null while earlier ones are still being counted")
            @Nullable
            Instant asOf) {}

    OpsApprovalController(Approvals approvals) {
        this.approvals = approvals;
    }

    @GetMapping("/v1/ops/approvals")
    @Operation(
            summary = "Count approvals, declines and failures",
            description =
                    "Of the payments that were created in the period and have ended. Times are widened to whole hours. "
                            + Period.DESCRIPTION)
    ApprovalSummary countApprovals(
            @RequestParam @Nullable String from,
            @RequestParam @Nullable String to,
            @Parameter(
                            description =
                                    "`provider`, `currency`, `day`, `hour` or `category`, or several with commas between")
                    @RequestParam(defaultValue = "provider")
                    String by,
            @RequestParam @Nullable String provider,
            @RequestParam @Nullable String currency,
            @RequestParam @Nullable String client) {
        Set<Dimension> dimensions = Dimension.parse(by);
        Period period = Period.of(from, to);
        ApprovalReport report = approvals.read(
                new ApprovalQuery(
                        period.from(),
                        period.to(),
                        Texts.parameter("provider", provider),
                        Texts.parameter("currency", currency),
                        Texts.parameter("client", client)),
                dimensions);
        return new ApprovalSummary(report.by(dimensions), report.asOf());
    }
}
