package dev.payonce.report.fetch;

import dev.payonce.http.Download;
import dev.payonce.http.Exchange;
import dev.payonce.http.Request;
import dev.payonce.provider.guard.Provider;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;

/** Sends a fetch's requests one by one, at most five a second, and only while payments leave room for them. */
record PacedRequests(Provider provider, Lease lease) {

    private static final Duration GAP = Duration.ofMillis(200);
    private static final Duration MAX_WAIT = Duration.ofMinutes(1);
    private static final int TRIES = 4;

    /** Tries a few times, so that one bad moment does not throw away the pages before it. */
    void get(Request request, Path file, long maxBytes, Duration limit)
            throws FetchFailedException, InterruptedException {
        for (int tried = 1; ; tried++) {
            Exchange exchange = sendWhenSpare(request, new Download(file, maxBytes), limit);
            Duration wait = Duration.ofSeconds(1L << (tried - 1));
            if (exchange instanceof Exchange.Response response) {
                if (response.status() == 200) {
                    return;
                }
                if (tried == TRIES || (response.status() < 500 && response.status() != 429)) {
                    throw new FetchFailedException(response.toString());
                }
                wait = response.retryAfter() == null ? wait : Collections.min(List.of(response.retryAfter(), MAX_WAIT));
            } else if (tried == TRIES) {
                throw new FetchFailedException(((Exchange.Broken) exchange).cause());
            }
            Thread.sleep(wait.toMillis());
        }
    }

    private Exchange sendWhenSpare(Request request, Download download, Duration limit)
            throws FetchFailedException, InterruptedException {
        for (long waits = MAX_WAIT.dividedBy(GAP); waits > 0; waits--) {
            Thread.sleep(GAP.toMillis());
            if (!lease.isHeld()) {
                throw new FetchFailedException("another instance has taken over");
            }
            Exchange exchange = provider.reports().fetch(request, download, limit);
            if (exchange != null) {
                return exchange;
            }
        }
        throw new FetchFailedException("the provider's guards had no room");
    }
}
