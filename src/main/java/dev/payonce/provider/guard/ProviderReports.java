package dev.payonce.provider.guard;

import static java.util.Objects.requireNonNull;

import dev.payonce.http.Download;
import dev.payonce.http.Exchange;
import dev.payonce.http.Request;
import dev.payonce.provider.spi.Adapter;
import dev.payonce.provider.spi.ReportDownloads;
import dev.payonce.provider.spi.ReportFormat;
import dev.payonce.provider.spi.ReportListing;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a provider's reports are read and fetched. A fetch can take minutes, and may go to another host. So it heeds the
 * provider's guards, but has a connection of its own, and what becomes of it never counts against the provider.
 */
public final class ProviderReports {

    private final Adapter adapter;
    private final Admissions admissions;
    private final @Nullable CallSender sender;

    ProviderReports(
            ProviderConfig config,
            Adapter adapter,
            Admissions admissions,
            ProviderConnections connections,
            @Nullable AccessTokens tokens) {
        this.adapter = adapter;
        this.admissions = admissions;
        this.sender = adapter.reportListing() == null && adapter.reportDownloads() == null
                ? null
                : new CallSender(config, adapter, connections.pool(1), tokens);
    }

    public List<ReportFormat> formats() {
        return adapter.reportFormats();
    }

    /** Whether a row with this id of the provider's shows that its operation has succeeded. */
    public boolean proveSuccess(@Nullable String providerId) {
        return adapter.isReportedOnlyOnceDone(providerId);
    }

    public @Nullable ReportListing listing() {
        return adapter.reportListing();
    }

    public @Nullable ReportDownloads downloads() {
        return adapter.reportDownloads();
    }

    public boolean areFetched() {
        return sender != null;
    }

    /** Null, with nothing sent, while the provider is in trouble or payments need the room. */
    public @Nullable Exchange fetch(Request request, Download download, Duration limit) {
        return admissions.admitFetch() ? requireNonNull(sender).download(request, download, limit) : null;
    }

    void close() {
        if (sender != null) {
            sender.transport().close();
        }
    }
}
