package dev.payonce.local.sandbox;

import dev.payonce.settlement.ReportImports;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.Principal;
import org.springframework.context.annotation.Profile;
import org.springframework.http.HttpHeaders;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;

/** The playground's way to the report of the provider {@code sandbox}, under the console's login. */
@Controller
@Profile("local")
final class PlaygroundReports {

    private static final String ACCOUNT = "sandbox";
    private static final String FILE = "sandbox-report.csv";

    private final Statements statements;
    private final ReportImports imports;

    PlaygroundReports(Statements statements, ReportImports imports) {
        this.imports = imports;
        this.statements = statements;
    }

    @GetMapping("/console/playground/" + FILE)
    ResponseEntity<String> download() {
        return ResponseEntity.ok()
                .header(HttpHeaders.CONTENT_TYPE, "text/csv")
                .header(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=" + FILE)
                .body(statements.report(ACCOUNT));
    }

    @PostMapping("/console/playground/reports")
    String importReport(Principal operator) throws IOException {
        Path file = Files.createTempFile("payonce-sandbox-", "");
        try {
            Files.writeString(file, statements.report(ACCOUNT));
            return "redirect:/console/reports/"
                    + imports.submit(ACCOUNT, file, FILE, operator.getName()).id();
        } finally {
            Files.delete(file);
        }
    }
}
