package dev.payonce.ops;

import dev.payonce.api.Prefer;
import dev.payonce.audit.AuditContext;
import dev.payonce.settlement.Break;
import dev.payonce.settlement.Breaks;
import dev.payonce.settlement.Report;
import dev.payonce.settlement.Reports;
import dev.payonce.settlement.TransactionsExport;
import dev.payonce.web.Page;
import dev.payonce.web.ValidText;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.enums.ParameterIn;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.validation.constraints.NotNull;
import java.io.IOException;
import java.net.URI;
import java.security.Principal;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** Settlement reports in, breaks, and the transactions export. */
@RestController
@RequestMapping("/v1/ops")
class OpsBooksController {

    /** Long enough for most files, and for the errors of nearly all. */
    private static final Duration DEFAULT_WAIT = Duration.ofSeconds(5);

    private final ReportUploads uploads;
    private final Reports reports;
    private final Breaks breaks;
    private final TransactionsExport export;

    record BreakResolution(
            @NotNull @ValidText(max = AuditContext.MAX_REASON)
            String reason) {}

    record ResolvedBreaks(int breaks) {}

    OpsBooksController(ReportUploads uploads, Reports reports, Breaks breaks, TransactionsExport export) {
        this.uploads = uploads;
        this.reports = reports;
        this.breaks = breaks;
        this.export = export;
    }

    @PostMapping("/providers/{name}/reports")
    @Operation(
            summary = "Import a settlement report",
            description = "The body is the file. A row that was imported before changes nothing.",
            parameters =
                    @Parameter(
                            in = ParameterIn.HEADER,
                            name = "Prefer",
                            description = "`wait=N` seconds, up to 60; 5 by default",
                            schema = @Schema(type = "string")),
            requestBody =
                    @io.swagger.v3.oas.annotations.parameters.RequestBody(
                            required = true,
                            content = {
                                @Content(mediaType = "text/csv", schema = @Schema(type = "string", format = "binary")),
                                @Content(
                                        mediaType = "text/tab-separated-values",
                                        schema = @Schema(type = "string", format = "binary")),
                                @Content(
                                        mediaType = ReportUploads.XLSX,
                                        schema = @Schema(type = "string", format = "binary"))
                            }))
    @ApiResponse(responseCode = "201", description = "The import is over: done or failed")
    @ApiResponse(responseCode = "202", description = "It is still processing")
    ResponseEntity<Report> uploadReport(
            @PathVariable String name,
            @RequestParam @Nullable String filename,
            @RequestParam @Nullable String reason,
            HttpServletRequest request)
            throws IOException {
        Duration wait = Prefer.of(request, DEFAULT_WAIT).maxWait();
        Report report = reports.await(uploads.take(name, filename, reason, request), wait);
        return ResponseEntity.status(report.progress() == null ? HttpStatus.CREATED : HttpStatus.ACCEPTED)
                .location(URI.create(request.getContextPath() + "/v1/ops/reports/" + report.id()))
                .body(report);
    }

    @GetMapping("/reports")
    @Operation(summary = "List settlement reports, newest first")
    Page<Report> listReports(@RequestParam @Nullable String limit, @RequestParam @Nullable String cursor) {
        return reports.list(cursor, Page.limit(limit, 20));
    }

    @GetMapping("/reports/{id}")
    @Operation(summary = "Read a settlement report's progress and totals")
    Report getReport(@PathVariable String id) {
        return reports.get(id);
    }

    @GetMapping("/breaks")
    @Operation(summary = "List the differences between providers' reports and our books, newest first")
    Page<Break> listBreaks(
            @RequestParam @Nullable String provider,
            @RequestParam @Nullable String type,
            @RequestParam @Nullable String state,
            @RequestParam @Nullable String limit,
            @RequestParam @Nullable String cursor) {
        return breaks.list(new Breaks.Filter(provider, type, state), cursor, Page.limit(limit, 20));
    }

    @GetMapping("/breaks/{id}")
    @Operation(summary = "Read a break")
    Break getBreak(@PathVariable String id) {
        return breaks.get(id);
    }

    @PostMapping("/breaks/{id}/resolve")
    @Operation(summary = "Mark a break as dealt with")
    Break resolveBreak(@PathVariable String id, @RequestBody BreakResolution body, Principal operator) {
        return breaks.resolve(id, new AuditContext(operator.getName(), body.reason()));
    }

    @PostMapping("/breaks/{id}/resolve-with-older")
    @Operation(summary = "Resolve a break, and every older one of its provider and type")
    ResolvedBreaks resolveBreakWithOlder(
            @PathVariable String id, @RequestBody BreakResolution body, Principal operator) {
        return new ResolvedBreaks(breaks.resolveUpTo(id, new AuditContext(operator.getName(), body.reason())));
    }

    @GetMapping("/transactions.csv")
    @Operation(
            summary = "Export a period's movements of money",
            description = "`from` and `to` are dates or times. A date in `to` includes that day.")
    @ApiResponse(
            responseCode = "200",
            description = "A row for each movement, oldest first",
            content = @Content(mediaType = "text/csv", schema = @Schema(type = "string")))
    void exportTransactions(
            @RequestParam @Nullable String from,
            @RequestParam @Nullable String to,
            @RequestParam @Nullable String provider,
            @RequestParam @Nullable String client,
            HttpServletResponse response)
            throws IOException {
        export.write(TransactionsExport.Selection.of(from, to, provider, client), response);
    }
}
