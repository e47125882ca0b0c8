package dev.payonce.web;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.SocketTimeoutException;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import org.springframework.boot.thread.Threading;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.core.env.Environment;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;

/** Reads each request body whole, within limits of size, time and number, before anything else looks at the request. */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE + 10)
final class UploadFilter extends OncePerRequestFilter {

    private static final int MAX_BYTES = 64 * 1024;
    private static final int MAX_WEBHOOK_BYTES = 1024 * 1024;
    /** A sender that is still writing would get a reset in place of its 413, so this much is read and dropped. */
    private static final int MAX_DISCARDED_BYTES = 4 * 1024 * 1024;

    private static final Duration DEADLINE = Duration.ofSeconds(10);

    private final Semaphore slowUploads;
    /** Apart and few, since anyone may send them and they may be large. */
    private final Semaphore slowWebhooks = new Semaphore(40);

    UploadFilter(Environment environment) {
        // Without virtual threads, each holds one of Tomcat's few.
        this.slowUploads = new Semaphore(Threading.VIRTUAL.isActive(environment) ? 1000 : 50);
    }

    @Override
    protected boolean shouldNotFilter(HttpServletRequest request) {
        return request.getContentLengthLong() <= 0 && request.getHeader(HttpHeaders.TRANSFER_ENCODING) == null;
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        byte[] body;
        try {
            body = read(request);
        } catch (Problem problem) {
            problem.writeTo(response);
            return;
        }
        chain.doFilter(new ReadRequest(request, body), response);
    }

    private byte[] read(HttpServletRequest request) throws IOException {
        boolean webhook = request.getRequestURI().startsWith("/v1/webhooks/");
        int limit = webhook ? MAX_WEBHOOK_BYTES : MAX_BYTES;
        long length = request.getContentLengthLong();
        InputStream in = request.getInputStream();
        if (length > 0 && length <= limit && in.available() >= length) {
            return in.readNBytes((int) length);
        }
        Semaphore slots = webhook ? slowWebhooks : slowUploads;
        if (!slots.tryAcquire()) {
            throw Problem.overloaded("Too many requests are still being uploaded.");
        }
        try {
            return readSlowly(in, limit);
        } finally {
            slots.release();
        }
    }

    private static byte[] readSlowly(InputStream in, int limit) {
        long deadline = System.nanoTime() + DEADLINE.toNanos();
        var body = new ByteArrayOutputStream();
        byte[] buffer = new byte[2048];
        int total = 0;
        try {
            for (int n = in.read(buffer); n >= 0 && total < MAX_DISCARDED_BYTES; n = in.read(buffer)) {
                total += n;
                if (total <= limit) {
                    body.write(buffer, 0, n);
                }
                if (System.nanoTime() - deadline > 0) {
                    throw new SocketTimeoutException();
                }
            }
        } catch (IOException e) {
            throw new Problem(
                    HttpStatus.REQUEST_TIMEOUT,
                    "request_timeout",
                    "The body did not arrive whole within " + DEADLINE.toSeconds() + " s.");
        }
        if (total > limit) {
            throw new Problem(HttpStatus.CONTENT_TOO_LARGE, "too_large", "The body is over " + limit / 1024 + " KiB.");
        }
        return body.toByteArray();
    }
}
