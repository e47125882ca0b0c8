package dev.payonce.report.fetch;

import dev.payonce.database.Outages;
import dev.payonce.provider.guard.Provider;
import dev.payonce.provider.guard.Providers;
import dev.payonce.provider.spi.ReportDownloads;
import dev.payonce.provider.spi.ReportListing;
import dev.payonce.report.Fetch;
import dev.payonce.report.FetchQueue;
import dev.payonce.report.ReportFile;
import dev.payonce.report.TemporaryFiles;
import dev.payonce.settlement.Report;
import dev.payonce.settlement.ReportImports;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;
import org.springframework.stereotype.Component;

/** Works through each provider's queue. A report is imported whole or not at all, so a crash costs only the one at hand. */
@Component
final class ReportFetcher implements AutoCloseable {

    private static final Logger LOG = LoggerFactory.getLogger(ReportFetcher.class);
    private static final Duration DOWNLOAD_LIMIT = Duration.ofMinutes(15);
    private static final Duration PAUSE_AFTER_FAILURE = Duration.ofSeconds(30);

    private final Providers providers;
    private final FetchQueue queue;
    private final ReportImports imports;
    private final JdbcClient jdbc;
    private final Map<String, Lease> running = new ConcurrentHashMap<>();
    private final ExecutorService threads;

    ReportFetcher(Providers providers, FetchQueue queue, ReportImports imports, JdbcClient jdbc) {
        this.providers = providers;
        this.queue = queue;
        this.imports = imports;
        this.jdbc = jdbc;
        // Not virtual threads: parsing would hold one of the few carriers that payments run on.
        var factory = new CustomizableThreadFactory("fetch-");
        factory.setDaemon(true);
        this.threads = Executors.newCachedThreadPool(factory);
    }

    @Scheduled(fixedDelay = 2000)
    void tick() {
        running.values().forEach(Lease::take);
        for (Provider provider : providers.all()) {
            ReportListing listing = provider.reports().listing();
            if (listing != null) {
                queue.planHours(provider.name(), listing.start());
            }
            if (provider.reports().areFetched()
                    && !running.containsKey(provider.name())
                    && queue.nextDue(provider.name()).isPresent()) {
                var lease = new Lease(jdbc, provider.name());
                if (lease.take()) {
                    running.put(provider.name(), lease);
                    threads.execute(() -> takeTurn(provider, lease));
                }
            }
        }
    }

    private void takeTurn(Provider provider, Lease lease) {
        try {
            Optional<Fetch> due = queue.nextDue(provider.name());
            while (due.isPresent() && attempt(due.get(), new PacedRequests(provider, lease))) {
                due = queue.nextDue(provider.name());
            }
            lease.end(due.isPresent() ? PAUSE_AFTER_FAILURE : Duration.ZERO);
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
        } catch (RuntimeException e) {
            if (Outages.isOutage(e)) {
                Outages.report(e);
            } else {
                LOG.error("Fetching the reports of {} failed", provider.name(), e);
            }
        } finally {
            running.remove(provider.name());
        }
    }

    private boolean attempt(Fetch fetch, PacedRequests requests) throws InterruptedException {
        try {
            fetchAndImport(fetch, requests);
            queue.finish(fetch);
            return true;
        } catch (FetchFailedException | IOException | RuntimeException e) {
            boolean again = queue.postpone(fetch);
            LOG.warn(
                    "Report not fetched: provider={} report=\"{}\" will_retry={} cause=\"{}\"",
                    fetch.provider(),
                    fetch.title(),
                    again,
                    e instanceof FetchFailedException
                            ? e.getMessage()
                            : e.getClass().getSimpleName());
            return false;
        }
    }

    private void fetchAndImport(Fetch fetch, PacedRequests requests)
            throws IOException, FetchFailedException, InterruptedException {
        ReportDownloads downloads = requests.provider().reports().downloads();
        ReportListing listing = requests.provider().reports().listing();
        Path file = TemporaryFiles.create();
        try {
            boolean hasRows = true;
            if (fetch.kind() == Fetch.Kind.FILE && downloads != null) {
                requests.get(downloads.download(fetch.name()), file, ReportFile.MAX_BYTES, DOWNLOAD_LIMIT);
            } else if (fetch.kind() != Fetch.Kind.FILE && listing != null) {
                hasRows = new ListedReport(listing, requests)
                        .write(fetch, file, payout -> queue.addPayout(fetch.provider(), payout));
            } else {
                throw new FetchFailedException("this instance's settings do not fetch such reports");
            }
            if (hasRows) {
                Report report = imports.submit(fetch.provider(), file, fetch.title(), "Payonce");
                if (report.hasFailed()) { // its error can quote the file, so that stays out of the log
                    throw new FetchFailedException("its import failed, and " + report.id() + " says why");
                }
            }
        } finally {
            Files.delete(file);
        }
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }
}
