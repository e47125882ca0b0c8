package dev.payonce.local.sandbox;

import org.springframework.context.annotation.Profile;
import org.springframework.http.HttpHeaders;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;

/** The playground's way to the report of the provider {@code sandbox}, under the console's login. */
@Controller
@Profile("local")
final class PlaygroundReports {

    private static final String ACCOUNT = "sandbox";
    private static final String FILE = "sandbox-report.csv";

    private final Statements statements;

    PlaygroundReports(Statements statements) {
        this.statements = statements;
    }

    @GetMapping("/console/playground/" + FILE)
    ResponseEntity<String> download() {
        return ResponseEntity.ok()
                .header(HttpHeaders.CONTENT_TYPE, "text/csv")
                .header(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=" + FILE)
                .body(statements.report(ACCOUNT));
    }
}
