package dev.payonce.settlement;

import dev.payonce.audit.AuditContext;
import dev.payonce.audit.AuditLog;
import dev.payonce.database.Outages;
import dev.payonce.provider.guard.Provider;
import dev.payonce.provider.guard.Providers;
import dev.payonce.provider.spi.ReportException;
import dev.payonce.report.ReportFile;
import dev.payonce.web.Problem;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionOperations;

/**
 * The way in for settlement reports. A file is first read whole into the database, by the instance that has it. If that
 * fails, nothing is kept. After that, {@link Matcher} on any instance does the rest.
 */
@Component
public final class ReportImports {

    private static final Logger LOG = LoggerFactory.getLogger(ReportImports.class);

    private final Providers providers;
    private final Reports reports;
    private final Staging staging;
    private final AuditLog auditLog;
    private final TransactionOperations transactions;
    private final Spool spool = new Spool();
    private final Set<Long> reading = ConcurrentHashMap.newKeySet();
    /** Not virtual threads: parsing would hold one of the few carriers that payments run on. */
    private final CustomizableThreadFactory readers = new CustomizableThreadFactory("report-");

    ReportImports(
            Providers providers,
            Reports reports,
            Staging staging,
            AuditLog auditLog,
            TransactionOperations transactions) {
        this.auditLog = auditLog;
        this.transactions = transactions;
        this.providers = providers;
        this.reports = reports;
        this.staging = staging;
        readers.setDaemon(true);
    }

    /** Reads a file that came from the provider itself, on this thread. It returns once the rows are durable, or the report has failed. */
    public Report submit(String provider, Path file, String name, String by) {
        Provider known = find(provider);
        long report = staging.begin(provider, name, new AuditContext(by, null));
        read(report, known, file, false);
        return reports.get(report);
    }

    /** Takes a request's body, whose length is negative if it is not known, and reads it in the background. */
    public Report upload(String provider, InputStream body, long length, @Nullable String name, AuditContext audit) {
        Provider known = find(provider);
        Spool.File file = spool.take(body, length);
        Report report;
        try {
            report = transactions.execute(status -> {
                Report begun = reports.get(staging.begin(provider, name, audit));
                auditLog.record(audit, "upload", provider, begun.id());
                return begun;
            });
        } catch (RuntimeException e) {
            file.close();
            throw e;
        }
        readers.newThread(() -> {
                    try (file) {
                        read(report.seq(), known, file.path(), true);
                    } catch (RuntimeException e) {
                        if (Outages.isOutage(e)) {
                            Outages.report(e);
                        } else {
                            LOG.error("A report of {} could not be read", provider, e);
                        }
                    }
                })
                .start();
        return report;
    }

    /** Shows that this instance's readers are alive, and clears up after those that are not. */
    @Scheduled(fixedDelay = 2000)
    void tendReaders() {
        staging.touch(reading);
        staging.failAbandoned();
    }

    private Provider find(String name) {
        return providers.find(name).orElseThrow(() -> Problem.notFound("provider"));
    }

    private void read(long report, Provider provider, Path path, boolean uploaded) {
        reading.add(report);
        try {
            ReportFile file = ReportFile.open(provider, path);
            var rows = new StagedRows(
                    provider.name(),
                    providers.all().stream().map(Provider::name).toList(),
                    (chunk, rowsRead) -> staging.add(report, chunk, rowsRead));
            file.forEachRow(rows::add);
            // Where two providers share an account, a fetched hour may well have only the other's references.
            if (uploaded) {
                rows.requireOwn();
            }
            staging.finish(report, file.format(), rows.end());
        } catch (ReportException e) {
            staging.fail(report, String.valueOf(e.getMessage()));
        } catch (RuntimeException e) {
            staging.fail(report, Staging.INTERRUPTED);
            throw e;
        } finally {
            reading.remove(report);
        }
    }
}
