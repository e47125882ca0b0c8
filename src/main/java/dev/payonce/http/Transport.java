package dev.payonce.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.apache.hc.client5.http.DnsResolver;
import org.apache.hc.client5.http.SystemDefaultDnsResolver;
import org.apache.hc.client5.http.classic.methods.HttpUriRequestBase;
import org.apache.hc.client5.http.impl.classic.CloseableHttpClient;
import org.apache.hc.client5.http.utils.DateUtils;
import org.apache.hc.core5.http.ClassicHttpResponse;
import org.apache.hc.core5.http.Header;
import org.apache.hc.core5.http.HttpEntity;
import org.apache.hc.core5.http.io.entity.ByteArrayEntity;
import org.apache.hc.core5.io.CloseMode;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;

/**
 * A connection pool to one party. It never retries or follows a redirect, so every request on the wire is one that the
 * caller counted, and one deadline covers each call from the name lookup to the body's last byte.
 */
public final class Transport implements AutoCloseable {

    static final int MAX_RESPONSE_BYTES = 1 << 20;

    private static final Duration MAX_RETRY_AFTER = Duration.ofDays(1);
    private static final Pattern SECONDS = Pattern.compile("\\d+");
    private static final ScheduledThreadPoolExecutor DEADLINES = deadlines();

    private final CloseableHttpClient client;
    private final Clock clock;

    /** Connects directly, with the JVM's certificates. */
    public Transport(int connections, Duration connectTimeout, Clock clock) {
        this(connections, connectTimeout, clock, OutboundProxy.NONE);
    }

    public Transport(int connections, Duration connectTimeout, Clock clock, OutboundProxy proxy) {
        this(connections, connectTimeout, clock, proxy, ClientTls.system());
    }

    public Transport(int connections, Duration connectTimeout, Clock clock, OutboundProxy proxy, ClientTls tls) {
        this(connections, connectTimeout, clock, proxy, tls, SystemDefaultDnsResolver.INSTANCE);
    }

    Transport(
            int connections,
            Duration connectTimeout,
            Clock clock,
            OutboundProxy proxy,
            ClientTls tls,
            DnsResolver dns) {
        this.clock = clock;
        this.client = PooledClient.build(connections, connectTimeout, proxy, tls, dns);
    }

    /** Sends the request once, and closes its socket if it is not over within the limit. */
    public Exchange send(Request request, Duration limit) {
        return send(request, limit, limit);
    }

    /** Likewise, but sends nothing if getting a connection takes longer than {@code startWithin}. */
    public Exchange send(Request request, Duration limit, Duration startWithin) {
        return send(request, limit, startWithin, null);
    }

    public Exchange send(Request request, Duration limit, Duration startWithin, @Nullable Download download) {
        var message = new HttpUriRequestBase(request.method(), request.uri());
        var progress = new Progress(message, System.nanoTime(), limit, startWithin);
        request.headers().forEach(message::addHeader);
        if (request.body() != null) {
            message.setEntity(
                    progress.tracking(new ByteArrayEntity(request.body().getBytes(UTF_8), null)));
        }
        // Repeated, since a cancellation is lost if it falls between two of the client's steps.
        ScheduledFuture<?> deadline =
                DEADLINES.scheduleWithFixedDelay(progress::abort, limit.toNanos(), 50_000_000, TimeUnit.NANOSECONDS);
        try {
            return client.execute(message, progress, response -> read(response, progress, download));
        } catch (IOException | RuntimeException e) {
            return progress.brokenBy(e);
        } finally {
            deadline.cancel(false);
        }
    }

    private Exchange read(ClassicHttpResponse response, Progress progress, @Nullable Download download)
            throws IOException {
        progress.stage = Stage.READ;
        HttpEntity entity = response.getEntity();
        InputStream content = entity == null ? InputStream.nullInputStream() : entity.getContent();
        byte[] body = {};
        boolean fits;
        if (download != null && response.getCode() == 200) {
            fits = download.save(content);
        } else {
            body = content.readNBytes(bytesToRead(entity));
            fits = body.length <= MAX_RESPONSE_BYTES;
        }
        if (!fits) {
            progress.abort(); // or the client would read the rest to keep the connection
            throw new ResponseTooLargeException();
        }
        var headers = new HttpHeaders();
        for (Header header : response.getHeaders()) {
            headers.add(header.getName(), header.getValue());
        }
        Duration retryAfter = retryAfter(headers.getFirst(HttpHeaders.RETRY_AFTER));
        return new Exchange.Response(response.getCode(), headers, new String(body, UTF_8), retryAfter);
    }

    /** One more than is expected, to reach the end or show an excess. Always asking for the limit would take a buffer of 16 KiB. */
    private static int bytesToRead(@Nullable HttpEntity entity) {
        long stated = entity == null ? 0 : entity.getContentLength();
        long expected = stated < 0 ? MAX_RESPONSE_BYTES : Math.min(stated, MAX_RESPONSE_BYTES);
        return (int) expected + 1;
    }

    private @Nullable Duration retryAfter(@Nullable String value) {
        if (value == null) {
            return null;
        }
        Duration wait;
        if (SECONDS.matcher(value).matches()) {
            wait = value.length() > 9 ? MAX_RETRY_AFTER : Duration.ofSeconds(Long.parseLong(value));
        } else {
            Instant date = DateUtils.parseStandardDate(value);
            wait = date == null ? Duration.ZERO : Duration.between(clock.instant(), date);
        }
        return wait.isNegative() || wait.isZero() ? null : Collections.min(List.of(wait, MAX_RETRY_AFTER));
    }

    @Override
    public void close() {
        client.close(CloseMode.IMMEDIATE);
    }

    private static ScheduledThreadPoolExecutor deadlines() {
        var executor = new ScheduledThreadPoolExecutor(1, task -> TimedResolver.daemon(task, "http-deadlines"));
        executor.setRemoveOnCancelPolicy(true);
        // With this first in line, a new deadline need not wake the thread.
        var unused = executor.scheduleWithFixedDelay(() -> {}, 0, 200, TimeUnit.MILLISECONDS);
        return executor;
    }

    private static final class ResponseTooLargeException extends IOException {}
}
