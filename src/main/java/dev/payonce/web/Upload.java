package dev.payonce.web;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.SocketTimeoutException;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import org.springframework.http.HttpStatus;

/** One request's body. A large one counts against the memory for them until it is closed. */
final class Upload implements AutoCloseable {

    /** A sender that is still writing would get a reset in place of its answer, so this much is read and dropped. */
    private static final int MAX_DISCARDED_BYTES = 4 * 1024 * 1024;

    private static final Duration DEADLINE = Duration.ofSeconds(10);

    private final Limits limits;
    private int reserved;

    /**
     * What holds for all bodies of one kind.
     *
     * @param smallBytes this much of each is part of what {@link Capacity} allows for its connection
     * @param places for those still arriving
     * @param memory for the bytes past {@code smallBytes}
     */
    record Limits(int smallBytes, int maxBytes, Semaphore places, Semaphore memory) {}

    Upload(Limits limits) {
        this.limits = limits;
    }

    /** Throws a {@link Problem} if it is past a limit. The length is negative for a body in chunks. */
    byte[] read(InputStream in, long length) throws IOException {
        if (length > 0 && length <= limits.smallBytes() && in.available() >= length) {
            return in.readNBytes((int) length);
        }
        if (!limits.places().tryAcquire()) {
            throw Problem.overloaded("Too many requests are still being uploaded.");
        }
        try {
            return readSlowly(in);
        } catch (IOException e) {
            throw new Problem(
                    HttpStatus.REQUEST_TIMEOUT,
                    "request_timeout",
                    "The body did not arrive whole within " + DEADLINE.toSeconds() + " s.");
        } finally {
            limits.places().release();
        }
    }

    private byte[] readSlowly(InputStream in) throws IOException {
        long deadline = System.nanoTime() + DEADLINE.toNanos();
        var body = new ByteArrayOutputStream();
        byte[] buffer = new byte[2048];
        int total = 0;
        for (int n = in.read(buffer); n >= 0 && total < MAX_DISCARDED_BYTES; n = in.read(buffer)) {
            total += n;
            if (body != null && total <= limits.maxBytes() && reserveFor(total)) {
                body.write(buffer, 0, n);
            } else {
                body = null;
                close();
            }
            if (System.nanoTime() - deadline > 0) {
                throw new SocketTimeoutException();
            }
        }
        if (total > limits.maxBytes()) {
            String detail = "The body is over " + limits.maxBytes() / 1024 + " KiB.";
            throw new Problem(HttpStatus.CONTENT_TOO_LARGE, "too_large", detail);
        }
        if (body == null) {
            throw Problem.overloaded("Too many large requests are under way.");
        }
        return body.toByteArray();
    }

    private boolean reserveFor(int size) {
        int more = Math.max(0, size - limits.smallBytes()) - reserved;
        boolean granted = limits.memory().tryAcquire(more);
        reserved += granted ? more : 0;
        return granted;
    }

    @Override
    public void close() {
        limits.memory().release(reserved);
        reserved = 0;
    }
}
