package dev.payonce.settlement;

import static dev.payonce.testing.ReportFiles.row;
import static dev.payonce.testing.ReportFiles.upload;
import static dev.payonce.testing.Waits.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.report.ReportFile;
import dev.payonce.testing.Api;
import dev.payonce.testing.ReportFiles;
import dev.payonce.testing.SharedService;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Getting a file in, and refusing one. */
class UploadTest extends SharedService {

    private final Finance finance = new Finance(api, "acme");

    @Test
    void aBadLastLineLeavesNothingOfAFile() {
        String payment = api.pay(payment()).id();
        var file = new StringBuilder(ReportFiles.of(row("charge", acme.entry(token, "charge"), 1)));
        for (int i = 0; i < 2100; i++) {
            file.append(row("fee", "", "", -1, 0, ""));
        }

        var failed = upload(api, "acme", file + row("fee", "", "", -1, 0, "").replace("-0.01", "a cent"));

        assertThat(failed.gist()).isEqualTo("201 failed");
        assertThat(failed.text("error")).contains("2103", "amount");
        assertThat(finance.get("/payments/" + payment).json().get("settlements"))
                .isEmpty();
        eventually(() -> assertThat(database.jdbc()
                        .sql("select count(*) from report_chunk join report on seq = report_seq where phase = 'FAILED'")
                        .query(Long.class)
                        .single())
                .isZero());
        assertThat(upload(api, "acme", file).text("new_rows")).isEqualTo("2101");
    }

    @Test
    void anotherProvidersFileIsRefusedUnlessItWasFetchedFromASharedAccount(@TempDir Path folder) throws IOException {
        api.pay(payment());
        String file = ReportFiles.of(row("charge", acme.entry(token, "charge"), 1999));

        var report = upload(api, "waiting", file);
        Report fetched = service.bean(ReportImports.class)
                .submit("waiting", Files.writeString(folder.resolve("hour"), file), "An hour", "Payonce");

        assertThat(report.text("error")).endsWith("Upload it for acme.");
        assertThat(service.bean(Reports.class).await(fetched, Api.PATIENCE).foreign())
                .isOne();
    }

    @Test
    void itRecordsWhoAndWhyAndCanBeFollowed() {
        var started = api.post(
                "/v1/ops/providers/acme/reports?filename=march.csv&reason=" + token,
                ReportFiles.of(row("fee", "", "", -1, 0, "")),
                "Authorization",
                Api.basic("admin"),
                "Content-Type",
                "text/csv; charset=utf-8",
                "Prefer",
                "respond-async");

        var done = api.until(
                started.header("Location"),
                reply -> reply.gist().equals("200 done"),
                "Authorization",
                Api.basic("viewer"));

        assertThat(done.text("name") + " " + done.text("created_by") + " " + done.text("reason"))
                .isEqualTo("march.csv admin " + token);
        assertThat(finance.get("/interventions?action=upload&limit=100").json().path("data"))
                .filteredOn(entry -> entry.path("reason").asString("").equals(token))
                .extracting(entry ->
                        entry.path("detail").asString() + " " + entry.path("at").asString())
                .as("one transaction, and so one time")
                .containsExactly(done.text("id") + " " + done.text("created_at"));
    }

    @Test
    void whatIsNoReportOfAnAdminIsRefused() {
        String file = ReportFiles.of(row("fee", "", "", -1, 0, "").repeat(10_000));

        assertThat(upload(api, "acme", file, "Authorization", Api.basic("viewer"))
                        .gist())
                .isEqualTo("403 forbidden");
        assertThat(upload(api, "acme", file, "Authorization", "").gist()).isEqualTo("401 unauthorized");
        assertThat(upload(api, "nobody", file).gist()).isEqualTo("404 not_found");
        for (String type :
                new String[] {"", "text/plain", "application/x-www-form-urlencoded", "multipart/form-data; boundary=x"
                }) {
            assertThat(upload(api, "acme", file, "Content-Type", type).gist()).isEqualTo("415 unsupported_media_type");
        }
        assertThat(upload(api, "acme", "").gist()).isEqualTo("201 failed");
        assertThat(finance.get("/reports/rep_1").gist()).isEqualTo("404 not_found");
        assertThat(finance.get("/breaks?type=odd").text("detail")).startsWith("type must be one of amount, status");
    }

    @Test
    void aFileThatIsTooLargeIsRefusedBeforeItIsSent() throws IOException {
        assertThat(statusAfterSending(ReportFile.MAX_BYTES + 1, "")).contains(" 413");
    }

    @Test
    void aFileThatBreaksOffAtTheEndOfALineIsNotTakenForWhole() throws IOException {
        String payment = api.pay(payment()).id();
        String half = ReportFiles.of(row("charge", acme.entry(token, "charge"), 1999));

        assertThat(statusAfterSending(half.length() * 2L, half)).containsPattern(" 40[08]");

        finance.imports();
        assertThat(finance.get("/payments/" + payment).json().get("settlements"))
                .isEmpty();
    }

    private static String statusAfterSending(long declaredLength, String body) throws IOException {
        try (var socket = new Socket(InetAddress.getLoopbackAddress(), api.port())) {
            String head =
                    "POST /v1/ops/providers/acme/reports HTTP/1.1\r\nHost: localhost\r\nContent-Type: text/csv\r\n"
                            + "Authorization: " + Api.basic("admin") + "\r\nContent-Length: " + declaredLength
                            + "\r\n\r\n";
            socket.getOutputStream().write((head + body).getBytes(UTF_8));
            socket.shutdownOutput();
            return new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8)).readLine();
        }
    }
}
