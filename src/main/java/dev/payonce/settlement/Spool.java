package dev.payonce.settlement;

import dev.payonce.report.ReportFile;
import dev.payonce.report.TemporaryFiles;
import dev.payonce.web.Problem;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.springframework.http.HttpStatus;

/** Holds uploads on this instance's disk while they are read, within limits of size, time and number. */
final class Spool {

    private static final int MOST_AT_ONCE = 2;
    private static final Duration WAIT_FOR_PLACE = Duration.ofSeconds(10);
    private static final Duration DEADLINE = Duration.ofMinutes(15);

    private final Semaphore places = new Semaphore(MOST_AT_ONCE, true);

    /** An upload. Closing it deletes it, and frees its place. */
    record File(Path path, Semaphore places) implements AutoCloseable {

        @Override
        public void close() {
            path.toFile().delete();
            places.release();
        }
    }

    /** Throws a {@link Problem} past a limit. */
    File take(InputStream body, long length) {
        requireWithinLimit(length);
        awaitPlace();
        File file;
        try {
            file = new File(TemporaryFiles.create(), places);
        } catch (IOException e) {
            places.release();
            throw new UncheckedIOException(e);
        }
        try (OutputStream out = Files.newOutputStream(file.path())) {
            copy(body, out);
            return file;
        } catch (IOException e) {
            file.close();
            throw new UncheckedIOException(e);
        } catch (RuntimeException e) {
            file.close();
            throw e;
        }
    }

    private void awaitPlace() {
        try {
            if (places.tryAcquire(WAIT_FOR_PLACE.toMillis(), TimeUnit.MILLISECONDS)) {
                return;
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        throw Problem.overloaded(MOST_AT_ONCE + " reports are already being read on this instance.");
    }

    private static void copy(InputStream body, OutputStream out) throws IOException {
        long deadline = System.nanoTime() + DEADLINE.toNanos();
        byte[] buffer = new byte[1 << 16];
        long total = 0;
        for (int n = read(body, buffer, deadline); n >= 0; n = read(body, buffer, deadline)) {
            total += n;
            requireWithinLimit(total);
            out.write(buffer, 0, n);
        }
    }

    private static int read(InputStream body, byte[] buffer, long deadline) {
        try {
            if (System.nanoTime() - deadline < 0) {
                return body.read(buffer);
            }
        } catch (IOException brokenOff) {
            // Half a file could be read without an error, so it must never be taken for the whole.
        }
        throw new Problem(
                HttpStatus.REQUEST_TIMEOUT,
                "request_timeout",
                "The file broke off, or did not arrive within " + DEADLINE.toMinutes() + " minutes. Nothing was kept.");
    }

    private static void requireWithinLimit(long bytes) {
        if (bytes > ReportFile.MAX_BYTES) {
            throw new Problem(
                    HttpStatus.CONTENT_TOO_LARGE,
                    "too_large",
                    "The file is over " + (ReportFile.MAX_BYTES >> 20) + " MiB. Export a shorter period.");
        }
    }
}
