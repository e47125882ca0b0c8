package dev.payonce.report;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import dev.payonce.provider.guard.TestReports;
import dev.payonce.provider.spi.ReportException;
import dev.payonce.provider.spi.ReportRow;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** One report as people and spreadsheets save it. */
class SavedFilesTest {

    private static final TestReports REST = TestReports.rest();
    private static final String HEADER = "id,date,type,reference,provider_id,amount,currency,fee,payout\n";
    private static final String FIRST = "r1,2026-03-01 12:00:00,charge,po_a,812345,1234.50,EUR,0.30,März\n";
    private static final String SECOND = "r2,2026-03-14 00:00:00,refund,po_b,,-19.99,EUR,,\n";
    private static final String CLEAN = HEADER + FIRST + SECOND;
    private static final String CELLS = HEADER + """
            r1,#46082.5,charge,po_a,#812345,#1234.5,EUR,#0.30000000000000004,März
            r2,#46095,refund,po_b,,#-19.989999999999998,EUR,,""";

    static Stream<Arguments> sameReport() {
        String german = """
                Abrechnung März 2026

                id;date;type;reference;provider_id;amount;currency;fee;payout
                r1;01.03.2026 12:00;charge;po_a;812345;1.234,50 €;EUR;0,3;März
                ;;;;;;;;
                r2;14.03.26;refund;po_b;;-19,99 €;EUR;;
                Summe;;;;;1.214,51 €;;0,3;
                """;
        return Stream.of(
                argumentSet("Windows line ends", utf8(CLEAN.replace("\n", "\r\n"))),
                argumentSet("no last line end", utf8(CLEAN.strip())),
                argumentSet("tabs", utf8(CLEAN.replace(',', '\t'))),
                argumentSet("bars", utf8(CLEAN.replace(',', '|'))),
                argumentSet("a byte order mark", utf8("\ufeff" + CLEAN)),
                argumentSet("UTF-16", CLEAN.getBytes(UTF_16)),
                argumentSet("UTF-16 from Excel", ("\ufeff" + CLEAN.replace(',', '\t')).getBytes(UTF_16LE)),
                argumentSet("German Excel", german.getBytes(Charset.forName("windows-1252"))),
                argumentSet("a line that names the separator", utf8("sep=;\n" + CLEAN.replace(',', ';'))),
                argumentSet("a title with quotation marks", utf8("Report of \"Acme\", March\n" + CLEAN)),
                argumentSet("two files joined", utf8(HEADER + FIRST + "\ufeff" + HEADER + SECOND)),
                argumentSet("a separator after each row", utf8(HEADER + (FIRST + SECOND).replace("\n", ",\n"))),
                argumentSet("no last empty cells", utf8(CLEAN.replace(",,\n", "\n"))),
                argumentSet("American Excel, with columns moved and added", utf8("""
                        Note,Amount,Currency,Type,Date,ID,Provider ID,Reference,Payout,Fee
                        "a, b", "1,234.50" ,eur,Charge,3/1/2026 12:00 PM,r1,812345.0, po_a ,März,.3
                        ,(19.99),eur,REFUND,3/14/2026 12:00 AM,r2,,po_b,,
                        Total,"1,214.51",,,,,,,,
                        """)),
                argumentSet("a workbook", new Workbook().sheet(CELLS).bytes()),
                argumentSet("a workbook of texts", new Workbook().sheet(CLEAN).bytes()),
                argumentSet(
                        "a workbook with a cover sheet",
                        new Workbook().sheet("March").sheet(CELLS).bytes()),
                argumentSet(
                        "a workbook that counts from 1904",
                        new Workbook()
                                .from1904()
                                .sheet(CELLS.replace("46082", "44620").replace("46095", "44633"))
                                .bytes()));
    }

    @ParameterizedTest
    @MethodSource
    void sameReport(byte[] file) {
        assertThat(REST.read(file))
                .map(row -> row.id() + " " + row.time() + " " + TestReports.summary(row))
                .containsExactly(
                        "r1 2026-03-01T12:00:00Z CHARGE po_a/812345 of -/- 1234.50 EUR fee 0.3 net 1234.2 EUR in März",
                        "r2 2026-03-14T00:00:00Z REFUND po_b/- of -/- -19.99 EUR fee 0 net -19.99 EUR in -");
    }

    static Stream<Arguments> refused() throws IOException {
        byte[] workbook = new Workbook().sheet(CELLS).bytes();
        return Stream.of(
                argumentSet("nothing", new byte[0], "The file is empty."),
                argumentSet("no header", utf8(FIRST + SECOND), "None of the first 50 lines is the header"),
                argumentSet("JSON", utf8("{\"data\": [{\"id\": 1}]}"), "None of the first 50 lines is the header"),
                argumentSet("a PDF", utf8("%PDF-1.7"), "The file is a PDF."),
                argumentSet("gzip", new byte[] {0x1f, (byte) 0x8b, 8, 0}, "The file is compressed with gzip."),
                argumentSet("a zipped report", zip("report.csv", CLEAN), "a ZIP archive that is no XLSX"),
                argumentSet("half a workbook", Arrays.copyOf(workbook, workbook.length / 2), "a damaged workbook"),
                argumentSet(
                        "two sheets",
                        new Workbook().sheet(CELLS).sheet(CELLS).bytes(),
                        "The sheets 'Sheet1' and 'Sheet2' both hold a report."),
                argumentSet(
                        "half a download",
                        utf8(HEADER + FIRST.substring(0, FIRST.indexOf("30,"))),
                        "The file ends in the middle of line 2."),
                argumentSet(
                        "a decimal comma with no quotes",
                        utf8(CLEAN + "r3,2026-03-14,charge,po_c,,5,EUR,0,30,\n"),
                        "Line 4 has 10 cells, but the header has 9."),
                argumentSet(
                        "a quotation mark that is never closed",
                        utf8(HEADER + FIRST.replace("März", "\"März") + SECOND),
                        "Line 2 has a quotation mark"),
                argumentSet(
                        "two columns of one name",
                        utf8(HEADER.replace("payout", "Fee") + FIRST),
                        "Line 2, column 'fee': '0.30' differs from a second column"),
                argumentSet(
                        "a rounded id",
                        utf8(CLEAN.replace("812345", "8.8E+15")),
                        "Line 2, column 'provider_id': '8.8E+15' is an id that a spreadsheet has stored as a number"),
                argumentSet(
                        "a long id in a number cell",
                        new Workbook()
                                .sheet(CELLS.replace("812345", "8.83512345678901E+15"))
                                .bytes(),
                        "Line 5, column 'provider_id': '8835...' is an id that a spreadsheet has stored as a number"),
                argumentSet(
                        "a bad row that begins like a sum",
                        utf8(CLEAN + "Total 1,2026-03-14,fee,,,n/a,EUR,,\n"),
                        "Line 4, column 'amount': 'n/a' is no amount."),
                argumentSet(
                        "too many rows",
                        utf8(CLEAN + "\n".repeat(ReportFile.MAX_ROWS)),
                        "The file has more than 3000000 rows."),
                argumentSet("a failed formula", utf8(CLEAN.replace("po_a", "#N/A")), "is a spreadsheet's error"),
                argumentSet("a long id", utf8(CLEAN.replace("po_a", "a".repeat(256))), "is longer than 255 characters"),
                argumentSet("a long cell", utf8(CLEAN + "a".repeat(40_000)), "Line 4 has a quotation mark that is out"),
                argumentSet("a long line", utf8(CLEAN + ",".repeat(2000)), "or is past a limit: 1000 columns"),
                argumentSet(
                        "a long cell in a workbook",
                        new Workbook().sheet("a".repeat(400_000)).bytes(),
                        "The workbook has a cell of more than 32767 characters."),
                argumentSet(
                        "a workbook that unpacks to too much",
                        zip("xl/sharedStrings.xml", "<si/>".repeat(10_100_000)),
                        "its texts to more than 48 MiB"));
    }

    @ParameterizedTest
    @MethodSource
    void refused(byte[] file, String message) {
        assertThatThrownBy(() -> REST.read(file))
                .isInstanceOf(ReportException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aFilePastTheLimitIsRefusedUnread(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("sparse.csv");
        try (var sparse = new RandomAccessFile(file.toFile(), "rw")) {
            sparse.setLength(ReportFile.MAX_BYTES + 1);
        }

        assertThatThrownBy(() -> REST.open(file)).hasMessageStartingWith("The file is larger than 1 GiB.");
    }

    @Test
    void thousandsOfRowsWithNoIdsAreAllToldApart() {
        var text = new StringBuilder(HEADER);
        for (int i = 0; i < 6000; i++) {
            text.append(",2026-03-01,charge,po_%d,,10,EUR,,\n".formatted(i % 3000));
        }

        List<String> ids = REST.with("reports.columns.id=none").read(text.toString()).stream()
                .map(ReportRow::id)
                .toList();

        assertThat(ids).hasSize(6000).doesNotHaveDuplicates();
        assertThat(ids.get(3000)).isEqualTo(ids.get(0).replace("-1", "-2"));
    }

    private static byte[] utf8(String text) {
        return text.getBytes(UTF_8);
    }

    private static byte[] zip(String name, String content) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            Workbook.add(zip, name, content);
        }
        return bytes.toByteArray();
    }
}
