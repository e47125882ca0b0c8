package dev.payonce.console;

import dev.payonce.access.Clients;
import dev.payonce.ops.ReportUploads;
import dev.payonce.provider.guard.Provider;
import dev.payonce.provider.guard.Providers;
import dev.payonce.report.ReportFile;
import dev.payonce.settlement.Report;
import dev.payonce.settlement.Reports;
import dev.payonce.settlement.TransactionsExport;
import dev.payonce.web.Page;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;

/** Settlement reports in, and the transactions export out. */
@Controller
final class ReportsPage {

    private static final String PATH = "/console/reports";

    private final Reports reports;
    private final ReportUploads uploads;
    private final TransactionsExport export;
    private final Providers providers;
    private final Clients clients;

    ReportsPage(
            Reports reports, ReportUploads uploads, TransactionsExport export, Providers providers, Clients clients) {
        this.reports = reports;
        this.uploads = uploads;
        this.export = export;
        this.providers = providers;
        this.clients = clients;
    }

    @GetMapping(PATH)
    String list(@RequestParam(required = false) @Nullable String cursor, Model page, HttpServletRequest request) {
        Page<Report> found = reports.list(cursor, SearchPage.PAGE_SIZE);
        page.addAttribute("reports", found.data())
                .addAttribute(
                        "providers",
                        providers.all().stream().map(Provider::name).toList())
                .addAttribute("clients", clients.all())
                .addAttribute("maxBytes", ReportFile.MAX_BYTES);
        return Pager.show("console/reports", found, page, request);
    }

    @GetMapping(PATH + "/{id}")
    String show(@PathVariable String id, Model page) {
        page.addAttribute("report", reports.get(id));
        return "console/report";
    }

    /** The body is the file, as in the API, so that none of it is taken before the operator is known. */
    @PostMapping("/console/actions/providers/{name}/reports")
    String upload(
            @PathVariable String name,
            @RequestParam(required = false) @Nullable String filename,
            @RequestParam(required = false) @Nullable String reason,
            HttpServletRequest request)
            throws IOException {
        return "redirect:" + PATH + "/"
                + uploads.take(name, filename, reason, request).id();
    }

    @GetMapping("/console/transactions.csv")
    void download(
            @RequestParam(required = false) @Nullable String from,
            @RequestParam(required = false) @Nullable String to,
            @RequestParam(required = false) @Nullable String provider,
            @RequestParam(required = false) @Nullable String client,
            HttpServletResponse response)
            throws IOException {
        export.write(TransactionsExport.Selection.of(from, to, provider, client), response);
    }
}
