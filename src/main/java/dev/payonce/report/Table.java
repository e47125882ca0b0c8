package dev.payonce.report;

import dev.payonce.provider.spi.ReportException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.function.Predicate;

/** A grid of cells in a file: a workbook's sheet, or text split by one separator. */
sealed interface Table permits CsvTable, XlsxTable {

    int MAX_COLUMNS = 1000;
    int MAX_CELL_LENGTH = 32_767;
    int MAX_LINE_LENGTH = 100_000;

    /** Streams the rows from the top, for as long as the visitor returns true. */
    void read(Predicate<Cells> visitor) throws IOException;

    /** The day that a spreadsheet counts its dates from. */
    default LocalDate dayZero() {
        return LocalDate.of(1899, 12, 30);
    }

    /** The tables that this file may be meant as. Its first bytes decide, since names and content types often lie. */
    static List<? extends Table> candidatesIn(Path file) throws IOException {
        String start;
        try (var in = Files.newInputStream(file)) {
            start = new String(in.readNBytes(4), StandardCharsets.ISO_8859_1);
        }
        if (start.equals("PK\u0003\u0004")) {
            return XlsxTable.sheetsOf(file);
        }
        if (start.equals("\u00d0\u00cf\u0011\u00e0")) {
            throw new ReportException("The file is an old XLS workbook, or has a password. Save it as XLSX or CSV.");
        }
        if (start.startsWith("\u001f\u008b")) {
            throw new ReportException("The file is compressed with gzip. Unpack it, and upload the report itself.");
        }
        if (start.equals("%PDF")) {
            throw new ReportException("The file is a PDF. Download the report as CSV or XLSX.");
        }
        return CsvTable.readingsOf(file, start.startsWith("\u00ff\u00fe") || start.startsWith("\u00fe\u00ff"));
    }
}
