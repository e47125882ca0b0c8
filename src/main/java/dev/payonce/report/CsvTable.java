package dev.payonce.report;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.CsvRecordHandler;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import dev.payonce.provider.spi.ReportException;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.Writer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A text file, split by one separator. */
record CsvTable(Path file, Charset charset, char separator) implements Table {

    /** One for each separator. The right one is that under which a header appears. */
    static List<CsvTable> readingsOf(Path file, boolean utf16) throws IOException {
        Charset charset = utf16 ? UTF_16 : isUtf8(file) ? UTF_8 : Charset.forName("windows-1252");
        return Stream.of(',', ';', '\t', '|')
                .map(separator -> new CsvTable(file, charset, separator))
                .toList();
    }

    @Override
    public void read(Predicate<Cells> visitor) throws IOException {
        var limits = CsvRecordHandler.of(handler ->
                handler.maxFields(MAX_COLUMNS).maxFieldSize(MAX_CELL_LENGTH).maxRecordSize(MAX_LINE_LENGTH));
        long line = 0;
        try (CsvReader<CsvRecord> records = CsvReader.builder()
                .fieldSeparator(separator)
                .detectBomHeader(true)
                .skipEmptyLines(false)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .trimWhitespacesAroundQuotes(true)
                .allowUnclosedQuote(false)
                .maxBufferSize(2 * MAX_LINE_LENGTH)
                .build(limits, file, charset)) {
            for (CsvRecord record : records) {
                line = record.getStartingLineNumber();
                if (!visitor.test(new Cells(line, record.getFields(), Set.of()))) {
                    return;
                }
            }
        } catch (CsvParseException unreadable) {
            throw new ReportException(
                    "Line " + (line + 1) + " has a quotation mark that is out of place or never closed,"
                            + " or is past a limit: " + MAX_COLUMNS + " columns, " + MAX_CELL_LENGTH
                            + " characters in a cell, or "
                            + MAX_LINE_LENGTH + " in a line. Correct it, or download the report again.");
        }
    }

    boolean endsWithLineBreak() throws IOException {
        try (var bytes = new RandomAccessFile(file.toFile(), "r")) {
            bytes.seek(bytes.length() - 2);
            int beforeLast = bytes.read();
            int last = bytes.read();
            int end = last == 0 ? beforeLast : last; // UTF-16, low byte first
            return end == '\n' || end == '\r';
        }
    }

    private static boolean isUtf8(Path file) throws IOException {
        try (var text = Files.newBufferedReader(file, UTF_8)) {
            text.transferTo(Writer.nullWriter());
            return true;
        } catch (CharacterCodingException other) {
            return false;
        }
    }
}
