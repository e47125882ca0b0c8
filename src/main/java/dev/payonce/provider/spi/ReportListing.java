package dev.payonce.provider.spi;

import dev.payonce.http.Request;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An API that lists a provider's movements of money. Payonce pages through it an hour at a time, writes the rows to a CSV
 * file, and imports that by the adapter's own {@link ReportFormat}s. The rows need ids, since each is listed more than once.
 */
public interface ReportListing {

    /** Where to begin. With null, it is when Payonce first runs with this listing. */
    @Nullable
    Instant start();

    /** The header of the file. */
    List<String> columns();

    /** The request for a page of the movements from {@code from} until just before {@code to}. The first has no cursor. */
    Request period(Instant from, Instant to, @Nullable String cursor);

    /** The request for a page of the movements that make up one of {@link Page#payouts}. */
    Request payout(String payout, @Nullable String cursor);

    /** Reads the body of a 200. With {@code payout}, it answers a request for that one. Anything thrown means a later try. */
    Page read(String body, @Nullable String payout);

    /**
     * One page of a listing.
     *
     * @param rows each by column name; a column that is left out is empty
     * @param payouts those on this page whose movements can be listed
     * @param next the cursor of the next page; null on the last
     */
    record Page(
            List<Map<String, String>> rows,
            List<String> payouts,
            @Nullable String next) {}
}
