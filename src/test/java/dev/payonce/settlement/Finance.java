package dev.payonce.settlement;

import static org.assertj.core.api.Assertions.assertThat;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import dev.payonce.testing.Api;
import dev.payonce.testing.ReportFiles;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** An admin who closes one provider's books. */
record Finance(Api api, String provider) {

    /** Imports these rows, which must work. */
    Api.Reply imports(String... rows) {
        var report = ReportFiles.upload(api, provider, ReportFiles.of(rows));
        assertThat(report.gist()).as(report.body()).isEqualTo("201 done");
        return report;
    }

    Api.Reply get(String path) {
        return api.get("/v1/ops" + path, "Authorization", Api.basic("admin"));
    }

    Api.Reply post(String path, String body) {
        return api.post("/v1/ops" + path, body, "Authorization", Api.basic("admin"));
    }

    /** A payment's breaks, oldest first, as in {@code amount open}. */
    List<String> breaksOf(String payment) {
        return get("/payments/" + payment)
                .json()
                .path("breaks")
                .valueStream()
                .map(one ->
                        one.path("type").asString() + " " + one.path("state").asString())
                .toList();
    }

    List<JsonNode> openBreaks() {
        var all = new ArrayList<JsonNode>();
        String cursor = "";
        do {
            var page = get("/breaks?provider=" + provider + "&cursor=" + cursor);
            page.json().path("data").forEach(all::add);
            cursor = page.text("next_cursor");
        } while (!cursor.isEmpty());
        return all;
    }

    /** The types of the open breaks with this subject. */
    List<String> openOn(String subject) {
        return openBreaks().stream()
                .filter(one -> one.path("subject").asString().equals(subject))
                .map(one -> one.path("type").asString())
                .toList();
    }

    List<NamedCsvRecord> export(String query) {
        var reply = get("/transactions.csv?provider=" + provider + query);
        assertThat(reply.status()).as(reply.body()).isEqualTo(200);
        assertThat(reply.body()).startsWith("\ufeff");
        return CsvReader.builder().ofNamedCsvRecord(reply.body().substring(1)).stream()
                .toList();
    }

    /** One payment's rows of the export, each as these columns with spaces between. */
    List<String> exported(String payment, String query, String... columns) {
        return export(query).stream()
                .filter(row -> row.getField("payment_id").equals(payment))
                .map(row -> String.join(
                                " ",
                                List.of(columns).stream().map(row::getField).toList())
                        .strip())
                .toList();
    }
}
