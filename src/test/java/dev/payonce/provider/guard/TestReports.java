package dev.payonce.provider.guard;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.payonce.provider.spi.Adapter;
import dev.payonce.provider.spi.ReportRow;
import dev.payonce.report.ReportFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Reads reports as a provider with these settings does, with no service around it. */
public final class TestReports {

    private final Map<String, String> settings;
    private final AdapterLoader.Loaded provider;

    public TestReports(Map<String, String> settings) {
        this.settings = settings;
        this.provider = TestAdapters.load("acme", settings, Clock.systemUTC());
    }

    public static TestReports rest() {
        return new TestReports(
                Map.of("type", "rest", "base-url", "https://acme.example", "api-key", "key", "idempotent", "true"));
    }

    /** A sample under {@code reports} in the folder that {@code payonce.published} names. Skips the test without it. */
    public static Path published(String name) {
        Path file = Path.of(System.getProperty("payonce.published", ""), "reports", name);
        assumeTrue(Files.exists(file), "reports/" + name + " is not in the folder that -Dpayonce.published names");
        return file;
    }

    /** With more settings, each as in {@code reports.time-zone=Europe/Paris}. */
    public TestReports with(String... more) {
        var all = new HashMap<>(settings);
        for (String setting : more) {
            all.put(setting.split("=", 2)[0], setting.split("=", 2)[1]);
        }
        return new TestReports(all);
    }

    public Adapter adapter() {
        return provider.adapter();
    }

    public ReportFile open(Path file) {
        return ReportFile.open(
                provider.adapter().reportFormats(), provider.config().settings().reports(), file);
    }

    public List<ReportRow> read(Path file) {
        var rows = new ArrayList<ReportRow>();
        open(file).forEachRow(rows::add);
        return rows;
    }

    public List<ReportRow> read(String text) {
        return read(text.getBytes(UTF_8));
    }

    public List<ReportRow> read(byte[] content) {
        try {
            Path file = Files.write(Files.createTempFile("report", ""), content);
            try {
                return read(file);
            } finally {
                Files.delete(file);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** All that a row says of money and whose it is, as in {@code CHARGE po_1/ch_1 of -/- 10.00 EUR fee 0.3 net 9.7 EUR in -}. */
    public static String summary(ReportRow row) {
        ReportRow.Settled settled = row.settled();
        return "%s %s/%s of %s/%s %s %s in %s"
                .formatted(
                        row.type(),
                        row.movement().reference(),
                        row.movement().providerId(),
                        row.payment().reference(),
                        row.payment().providerId(),
                        row.gross(),
                        settled == null
                                ? null
                                : "fee " + settled.fee().toPlainString() + " net "
                                        + settled.net().toPlainString() + " " + settled.currency(),
                        row.payout())
                .replace("null", "-");
    }

    /** By currency, as in {@code {USD=net 9.7 fees 0.3}}. Payouts are left out. */
    public static String totals(List<ReportRow> rows) {
        Map<String, ReportRow.Settled> sums = new TreeMap<>();
        rows.stream()
                .filter(row -> row.settled() != null && row.type() != ReportRow.Type.PAYOUT)
                .map(ReportRow::settled)
                .forEach(settled -> sums.merge(
                        settled.currency().getCurrencyCode(),
                        settled,
                        (a, b) -> new ReportRow.Settled(
                                a.currency(), a.fee().add(b.fee()), a.net().add(b.net()))));
        Map<String, String> texts = new TreeMap<>();
        sums.forEach((code, sum) -> texts.put(code, "net " + sum.net() + " fees " + sum.fee()));
        return texts.toString();
    }
}
