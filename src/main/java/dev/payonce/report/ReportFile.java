package dev.payonce.report;

import dev.payonce.provider.guard.Provider;
import dev.payonce.provider.guard.ReportSettings;
import dev.payonce.provider.spi.ReportException;
import dev.payonce.provider.spi.ReportFormat;
import dev.payonce.provider.spi.ReportRow;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A provider's report in a file: CSV or XLSX, in one of the formats that the provider's adapter knows. */
public final class ReportFile {

    public static final long MAX_BYTES = 1L << 30;
    public static final int MAX_ROWS = 3_000_000;

    private static final int HEADER_WITHIN_LINES = 50;

    private final Table table;
    private final Header header;
    private final ReportFormat format;
    private final ReportSettings settings;

    private ReportFile(Table table, Header header, ReportFormat format, ReportSettings settings) {
        this.table = table;
        this.header = header;
        this.format = format;
        this.settings = settings;
    }

    /** Finds the header and checks its columns. Throws {@link ReportException} for a file that is no such report. */
    public static ReportFile open(Provider provider, Path file) {
        return open(provider.reports().formats(), provider.settings().reports(), file);
    }

    public static ReportFile open(List<ReportFormat> formats, ReportSettings settings, Path file) {
        if (formats.isEmpty()) {
            throw new ReportException("This provider's adapter reads no reports.");
        }
        try {
            long size = Files.size(file);
            if (size == 0 || size > MAX_BYTES) {
                throw new ReportException(
                        size == 0
                                ? "The file is empty."
                                : "The file is larger than 1 GiB. Split it by date or payout.");
            }
            ReportFile report = find(Table.candidatesIn(file), formats, settings);
            report.format.check(report.header);
            return report;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static ReportFile find(List<? extends Table> tables, List<ReportFormat> formats, ReportSettings settings)
            throws IOException {
        var found = new ArrayList<ReportFile>();
        var faults = new ArrayList<ReportException>();
        for (Table table : tables) {
            try {
                table.read(cells -> {
                    var header = new Header(cells);
                    for (ReportFormat format : formats) {
                        if (format.recognizes(header)) {
                            found.add(new ReportFile(table, header, format, settings));
                            return false;
                        }
                    }
                    return cells.line() < HEADER_WITHIN_LINES;
                });
            } catch (ReportException unreadable) { // to be expected under the wrong separator
                faults.add(unreadable);
            }
        }
        if (found.size() > 1
                && found.get(0).table instanceof XlsxTable one
                && found.get(1).table instanceof XlsxTable two) {
            throw new ReportException("The sheets '" + one.name() + "' and '" + two.name()
                    + "' both hold a report. Upload each as a file of its own.");
        }
        if (!found.isEmpty()) {
            return found.get(0);
        }
        throw !faults.isEmpty() && faults.size() == tables.size() ? faults.get(0) : noHeader(formats);
    }

    private static ReportException noHeader(List<ReportFormat> formats) {
        return new ReportException("None of the first " + HEADER_WITHIN_LINES
                + " lines is the header of a report that this provider reads: "
                + String.join("; ", formats.stream().map(ReportFormat::name).toList())
                + ". Check the provider and the kind of report, and upload it as CSV or XLSX.");
    }

    /** The name of the file's format. */
    public String format() {
        return format.name();
    }

    /** Streams the rows in the file's order. A {@link ReportException} can come as late as after the last row. */
    public void forEachRow(Consumer<ReportRow> consumer) {
        try {
            new Reading(table, header, format, settings).forEachRow(consumer);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
