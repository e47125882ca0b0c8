package dev.payonce.report;

import dev.payonce.provider.guard.ReportSettings;
import dev.payonce.provider.guard.ReportSettings.DateOrder;
import dev.payonce.provider.guard.ReportSettings.DecimalSeparator;
import dev.payonce.provider.spi.ReportException;
import dev.payonce.provider.spi.ReportFormat;
import dev.payonce.provider.spi.ReportRow;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One pass over the lines below a header. */
final class Reading {

    private final Table table;
    private final Header header;
    private final ReportFormat format;
    private final Line.Spelling spelling;
    private final RowIdentities identities = new RowIdentities();
    private @Nullable ReportException otherAccount;
    private @Nullable Cells last;
    private int firstWidth;
    private int rows;

    Reading(Table table, Header header, ReportFormat format, ReportSettings settings) {
        this.table = table;
        this.header = header;
        this.format = format;
        var survey = new Convention.Survey(this::survey);
        this.spelling = new Line.Spelling(
                new Amounts(new Convention<>(settings.decimalSeparator(), DecimalSeparator.POINT, survey)),
                new Dates(new Convention<>(settings.dateOrder(), DateOrder.DAY_FIRST, survey), table.dayZero()),
                settings.timeZone());
    }

    void forEachRow(Consumer<ReportRow> consumer) throws IOException {
        forEachLine(cells -> {
            ReportRow row = read(cells);
            if (row != null && !identities.isRepeat(row)) {
                rows++;
                consumer.accept(row);
            }
        });
        if (rows == 0 && otherAccount != null) {
            throw otherAccount;
        }
        if (last != null
                && last.texts().size() < header.width()
                && table instanceof CsvTable csv
                && !csv.endsWithLineBreak()) {
            throw cutOff(last);
        }
    }

    private @Nullable ReportRow read(Cells cells) {
        try {
            checkWidth(cells);
            ReportRow row = format.read(new Line(header, cells, spelling, identities::derive));
            last = cells;
            return row;
        } catch (ReportException fault) {
            if (fault.isOtherAccount()) {
                otherAccount = fault;
            } else if (!Remarks.isRemark(cells)) {
                throw fault;
            }
            last = null;
            return null;
        }
    }

    /** A separator inside a value shifts the rest. Only one at the end of every line is harmless. */
    private void checkWidth(Cells cells) {
        int width = cells.texts().size();
        firstWidth = firstWidth == 0 ? width : firstWidth;
        if (table instanceof CsvTable
                && width > header.width()
                && (width != firstWidth || !cells.text(header.width()).isEmpty())) {
            throw new ReportException("Line " + cells.line() + " has " + width + " cells, but the header has "
                    + header.width() + ". Put quotation marks around a value that holds the separator.");
        }
    }

    private static ReportException cutOff(Cells last) {
        return new ReportException(
                "The file ends in the middle of line " + last.line() + ". Download it again, or complete that line.");
    }

    private void survey() {
        try {
            forEachLine(cells -> {
                try {
                    format.read(new Line(header, cells, spelling, values -> ""));
                } catch (ReportException fault) {
                    // The reading proper reports it, in the file's order.
                }
            });
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void forEachLine(Consumer<Cells> consumer) throws IOException {
        table.read(cells -> {
            if (cells.line() > header.line() + ReportFile.MAX_ROWS) {
                throw new ReportException(
                        "The file has more than " + ReportFile.MAX_ROWS + " rows. Split it by date or payout.");
            }
            if (cells.line() > header.line() && !cells.firstText().isEmpty() && !header.isRepeatedBy(cells)) {
                consumer.accept(cells);
            }
            return true;
        });
    }
}
