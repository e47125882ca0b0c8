package dev.payonce.report.fetch;

import de.siegmar.fastcsv.writer.CsvWriter;
import dev.payonce.provider.spi.ReportListing;
import dev.payonce.report.Fetch;
import dev.payonce.report.ReportFile;
import dev.payonce.report.TemporaryFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Pages through a listing, and makes a CSV file of it. */
record ListedReport(ReportListing listing, PacedRequests requests) {

    private static final long MAX_PAGE_BYTES = 16 << 20;
    private static final Duration PAGE_LIMIT = Duration.ofMinutes(1);

    /** Returns whether there was any row. */
    boolean write(Fetch fetch, Path file, Consumer<String> payouts)
            throws IOException, FetchFailedException, InterruptedException {
        String payout = fetch.kind() == Fetch.Kind.PAYOUT ? fetch.name() : null;
        List<String> columns = listing.columns();
        Path body = TemporaryFiles.create();
        long rows = 0;
        try (CsvWriter csv = CsvWriter.builder().build(file)) {
            csv.writeRecord(columns);
            String cursor = null;
            do {
                requests.get(
                        payout != null
                                ? listing.payout(payout, cursor)
                                : listing.period(fetch.from(), fetch.to(), cursor),
                        body,
                        MAX_PAGE_BYTES,
                        PAGE_LIMIT);
                ReportListing.Page page = read(Files.readString(body), payout, cursor);
                page.rows()
                        .forEach(row -> csv.writeRecord(columns.stream()
                                .map(column -> row.getOrDefault(column, ""))
                                .toList()));
                page.payouts().forEach(payouts);
                rows += page.rows().size();
                cursor = page.next();
            } while (cursor != null && rows <= ReportFile.MAX_ROWS); // past it, the import fails and says why
        } finally {
            Files.delete(body);
        }
        return rows > 0;
    }

    private ReportListing.Page read(String body, @Nullable String payout, @Nullable String cursor)
            throws FetchFailedException {
        ReportListing.Page page;
        try {
            page = listing.read(body, payout);
        } catch (RuntimeException unreadable) { // only its type: a parser's message quotes the body
            throw new FetchFailedException(
                    "a page could not be read (" + unreadable.getClass().getSimpleName() + ")");
        }
        if (cursor != null && cursor.equals(page.next())) {
            throw new FetchFailedException("the same page came twice");
        }
        return page;
    }
}
