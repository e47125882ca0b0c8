package dev.payonce.ops;

import dev.payonce.audit.AuditContext;
import dev.payonce.gap.GapLog;
import dev.payonce.gap.RecordedGap;
import dev.payonce.gap.UnknownReferences;
import dev.payonce.gap.UnknownReferences.Verdict;
import dev.payonce.web.Page;
import dev.payonce.web.ValidText;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.NotNull;
import java.security.Principal;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** What restores and failovers leave for an operator: gaps and unknown references. */
@RestController
@RequestMapping("/v1/ops")
class OpsGapController {

    private final GapLog gaps;
    private final UnknownReferences references;

    record ClosingRequest(
            @NotNull @ValidText(max = AuditContext.MAX_REASON)
            String reason) {}

    record BulkClosingRequest(
            @NotNull
            @Schema(
                    description = "Those reported since then stay open, so that none is closed unseen",
                    example = "2026-01-31T12:00:00Z")
            Instant reportedBefore,

            @NotNull @ValidText(max = AuditContext.MAX_REASON)
            String reason) {}

    record ClosedReferences(int references) {}

    OpsGapController(GapLog gaps, UnknownReferences references) {
        this.gaps = gaps;
        this.references = references;
    }

    @GetMapping("/gaps")
    @Operation(summary = "List the times whose commits a restore or failover may have lost")
    Page<RecordedGap> listGaps(@RequestParam @Nullable String limit, @RequestParam @Nullable String cursor) {
        return gaps.list(cursor, Page.limit(limit, 20));
    }

    @PostMapping("/gaps/{id}/close")
    @Operation(summary = "Mark a gap as dealt with")
    RecordedGap closeGap(@PathVariable String id, @RequestBody ClosingRequest body, Principal operator) {
        return gaps.close(id, new AuditContext(operator.getName(), body.reason()));
    }

    @GetMapping("/unknown-references")
    @Operation(summary = "List what providers reported and the database lacks")
    Page<UnknownReferenceItem> listUnknownReferences(
            @RequestParam @Nullable String state,
            @RequestParam @Nullable String limit,
            @RequestParam @Nullable String cursor) {
        return references.list(state, cursor, Page.limit(limit, 20)).map(UnknownReferenceItem::of);
    }

    @PostMapping("/unknown-references/{reference}/close")
    @Operation(summary = "Mark an unknown reference as dealt with")
    UnknownReferenceItem closeUnknownReference(
            @PathVariable String reference, @RequestBody ClosingRequest body, Principal operator) {
        return conclude(reference, Verdict.CLOSED, body, operator);
    }

    @PostMapping("/unknown-references/{reference}/dismiss")
    @Operation(summary = "Dismiss an unknown reference as another installation's")
    UnknownReferenceItem dismissUnknownReference(
            @PathVariable String reference, @RequestBody ClosingRequest body, Principal operator) {
        return conclude(reference, Verdict.DISMISSED, body, operator);
    }

    @PostMapping("/providers/{name}/unknown-references/close")
    @Operation(summary = "Mark a provider's unknown references as dealt with, except those on a payment")
    ClosedReferences closeUnknownReferences(
            @PathVariable String name, @RequestBody BulkClosingRequest body, Principal operator) {
        return concludeAll(name, Verdict.CLOSED, body, operator);
    }

    @PostMapping("/providers/{name}/unknown-references/dismiss")
    @Operation(summary = "Dismiss a provider's unknown references, except those on a payment")
    ClosedReferences dismissUnknownReferences(
            @PathVariable String name, @RequestBody BulkClosingRequest body, Principal operator) {
        return concludeAll(name, Verdict.DISMISSED, body, operator);
    }

    private UnknownReferenceItem conclude(String reference, Verdict verdict, ClosingRequest body, Principal operator) {
        return UnknownReferenceItem.of(
                references.conclude(reference, verdict, new AuditContext(operator.getName(), body.reason())));
    }

    private ClosedReferences concludeAll(String name, Verdict verdict, BulkClosingRequest body, Principal operator) {
        return new ClosedReferences(references.concludeAll(
                name, body.reportedBefore(), verdict, new AuditContext(operator.getName(), body.reason())));
    }
}
