package dev.payonce.report;

import dev.payonce.provider.spi.ReportException;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.SheetVisibility;

/** One sheet of a workbook. */
record XlsxTable(Path file, int index, String name, boolean from1904) implements Table {

    private static final ReadingOptions ERRORS_AS_CELLS = new ReadingOptions(false, true);
    private static final int MAX_EXPONENT = 400;

    static List<XlsxTable> sheetsOf(Path file) throws IOException {
        XlsxLimits.check(file);
        try (ReadableWorkbook workbook = open(file)) {
            return workbook.getSheets()
                    .filter(sheet -> sheet.getVisibility() == SheetVisibility.VISIBLE)
                    .map(sheet -> new XlsxTable(file, sheet.getIndex(), sheet.getName(), workbook.isDate1904()))
                    .toList();
        }
    }

    @Override
    public LocalDate dayZero() {
        return from1904 ? LocalDate.of(1904, 1, 1) : Table.super.dayZero();
    }

    @Override
    public void read(Predicate<Cells> visitor) throws IOException {
        try (ReadableWorkbook workbook = open(file);
                Stream<Row> sheet =
                        parse(() -> workbook.getSheet(index).orElseThrow().openStream())) {
            Iterator<Row> rows = sheet.iterator();
            boolean wanted = true;
            while (wanted && parse(rows::hasNext)) {
                wanted = visitor.test(cells(parse(rows::next)));
            }
        }
    }

    private static Cells cells(Row row) {
        var texts = new ArrayList<String>(row.getCellCount());
        var numeric = new HashSet<Integer>();
        for (Cell cell : row) {
            if (cell == null) {
                texts.add("");
            } else if (cell.getValue() instanceof BigDecimal number && Math.abs(number.scale()) < MAX_EXPONENT) {
                numeric.add(texts.size());
                texts.add(number.stripTrailingZeros().toPlainString());
            } else {
                texts.add(Objects.toString(cell.getValue(), Objects.toString(cell.getRawValue(), "")));
            }
        }
        return new Cells(row.getRowNum(), texts, numeric);
    }

    private static ReadableWorkbook open(Path file) {
        return parse(() -> new ReadableWorkbook(file.toFile(), ERRORS_AS_CELLS));
    }

    /** The library has no one exception for a damaged file. */
    private static <T> T parse(Callable<T> step) {
        try {
            return step.call();
        } catch (Exception unreadable) {
            throw damaged();
        }
    }

    static ReportException damaged() {
        return new ReportException("The file is a damaged workbook, or a ZIP archive that is no XLSX."
                + " Unpack an archive and upload the report itself, or save the workbook again as XLSX or CSV.");
    }
}
