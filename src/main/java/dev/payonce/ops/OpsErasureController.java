package dev.payonce.ops;

import dev.payonce.audit.AuditContext;
import dev.payonce.erasure.Erasure;
import dev.payonce.erasure.ErasureLog;
import dev.payonce.erasure.ErasurePreview;
import dev.payonce.erasure.Erasures;
import dev.payonce.erasure.Subject;
import dev.payonce.web.Page;
import dev.payonce.web.ValidText;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.validation.constraints.NotNull;
import java.net.URI;
import java.security.Principal;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** Erasing a person's data. */
@RestController
@RequestMapping("/v1/ops")
class OpsErasureController {

    private static final String EMAIL =
            "Their `shopper.email`, in any letter case. Give this, `shopper_id` or `payment_id`";
    private static final String CLIENT = "Without it, every client. A shopper id that several have needs it";

    private final Erasures erasures;
    private final ErasureLog log;

    record ErasureRequest(
            @Schema(description = EMAIL, example = "kim@example.com") @ValidText @Nullable
            String email,

            @ValidText @Nullable String shopperId,
            @ValidText @Nullable String paymentId,

            @Schema(description = CLIENT) @ValidText @Nullable
            String client,

            @NotNull @ValidText(max = AuditContext.MAX_REASON)
            String reason) {

        /** Spring's debug log prints bodies. */
        @Override
        public String toString() {
            return "ErasureRequest";
        }
    }

    record ErasurePreviewRequest(
            @Schema(description = EMAIL, example = "kim@example.com") @ValidText @Nullable
            String email,

            @ValidText @Nullable String shopperId,
            @ValidText @Nullable String paymentId,

            @Schema(description = CLIENT) @ValidText @Nullable
            String client) {

        @Override
        public String toString() {
            return "ErasurePreviewRequest";
        }
    }

    OpsErasureController(Erasures erasures, ErasureLog log) {
        this.erasures = erasures;
        this.log = log;
    }

    @PostMapping("/erasure-previews")
    @Operation(
            summary = "See what an erasure would take",
            description = "It changes nothing. It is a POST to keep the email out of URLs.")
    ErasurePreview previewErasure(@RequestBody ErasurePreviewRequest body) {
        return erasures.preview(Subject.of(body.email(), body.shopperId(), body.paymentId(), body.client()));
    }

    @PostMapping("/erasures")
    @Operation(
            summary = "Erase a person's data",
            description = "It cannot be undone. Read the erasure until its status is `done`.")
    @ApiResponse(responseCode = "202", description = "It is recorded, and goes on in the background")
    ResponseEntity<Erasure> createErasure(
            @RequestBody ErasureRequest body, Principal operator, HttpServletRequest request) {
        Erasure erasure = erasures.request(
                Subject.of(body.email(), body.shopperId(), body.paymentId(), body.client()),
                new AuditContext(operator.getName(), body.reason()),
                found -> true);
        return ResponseEntity.accepted()
                .location(URI.create(request.getContextPath() + "/v1/ops/erasures/" + erasure.id()))
                .body(erasure);
    }

    @GetMapping("/erasures")
    @Operation(summary = "List erasures, newest first")
    Page<Erasure> listErasures(@RequestParam @Nullable String limit, @RequestParam @Nullable String cursor) {
        return log.list(cursor, Page.limit(limit, 20));
    }

    @GetMapping("/erasures/{id}")
    @Operation(summary = "See how far an erasure has come")
    Erasure getErasure(@PathVariable String id) {
        return log.get(id);
    }
}
