package dev.payonce.console;

import static dev.payonce.testing.ReportFiles.row;
import static dev.payonce.testing.Waits.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.testing.Api;
import dev.payonce.testing.ReportFiles;
import dev.payonce.testing.SharedService;
import org.junit.jupiter.api.Test;

class BooksPagesTest extends SharedService {

    private static final String UPLOAD = "/console/actions/providers/acme/reports?filename=%3Cb%3E.csv";

    @Test
    void anAdminImportsAReportAndResolvesItsBreak() {
        var admin = Visitor.signedIn(api, "admin");
        String payment = api.pay(payment()).id();
        String reference = service.stored(payment).reference();

        String report = admin.upload(UPLOAD, ReportFiles.of(row("charge", reference, "", 1900, 45, "<i>week 1")))
                .header("Location")
                .replaceFirst(".*(?=/console)", "");

        eventually(() -> assertThat(admin.page(report)).contains("It opened 1 break", "€18.55", "&lt;b&gt;.csv"));
        assertThat(admin.page("/console/reports")).contains(report);
        assertThat(admin.page("/console/breaks?provider=acme&type=amount"))
                .contains(payment, "but Payonce has 19.99 EUR");
        assertThat(admin.page("/console/payments/" + payment)).contains("Amount break", "€0.45", "&lt;i&gt;week 1");
        assertThat(admin.get("/console/transactions.csv?from=&to=&provider=acme&client=")
                        .body())
                .contains(reference);

        String found = api.get("/v1/ops/payments/" + payment, "Authorization", Api.basic("admin"))
                .text("breaks/0/id");
        admin.submit("/console/actions/breaks/" + found + "/resolve", "reason", "a rounding error");

        assertThat(admin.page("/console/breaks")).doesNotContain(payment);
        assertThat(admin.page("/console/payments/" + payment)).contains("Resolved by admin: a rounding error");
    }

    @Test
    void aViewerCannotImport() {
        var viewer = Visitor.signedIn(api, "viewer");

        assertThat(viewer.page("/console/reports")).contains("Export CSV").doesNotContain("id=\"upload\"");
        assertThat(viewer.upload(UPLOAD, ReportFiles.of()).status()).isEqualTo(403);
    }
}
