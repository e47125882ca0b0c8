package dev.payonce.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.net.SocketException;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import javax.net.ssl.SSLException;
import org.apache.hc.client5.http.DnsResolver;
import org.apache.hc.client5.http.SystemDefaultDnsResolver;
import org.apache.hc.client5.http.classic.methods.HttpUriRequestBase;
import org.apache.hc.client5.http.config.ConnectionConfig;
import org.apache.hc.client5.http.config.RequestConfig;
import org.apache.hc.client5.http.impl.classic.CloseableHttpClient;
import org.apache.hc.client5.http.impl.classic.HttpClients;
import org.apache.hc.client5.http.impl.io.ManagedHttpClientConnectionFactory;
import org.apache.hc.client5.http.impl.io.PoolingHttpClientConnectionManagerBuilder;
import org.apache.hc.client5.http.impl.routing.DefaultRoutePlanner;
import org.apache.hc.client5.http.protocol.HttpClientContext;
import org.apache.hc.client5.http.utils.DateUtils;
import org.apache.hc.core5.http.ClassicHttpRequest;
import org.apache.hc.core5.http.ClassicHttpResponse;
import org.apache.hc.core5.http.ConnectionRequestTimeoutException;
import org.apache.hc.core5.http.Header;
import org.apache.hc.core5.http.HttpEntity;
import org.apache.hc.core5.http.HttpException;
import org.apache.hc.core5.http.HttpHost;
import org.apache.hc.core5.http.Method;
import org.apache.hc.core5.http.config.Http1Config;
import org.apache.hc.core5.http.impl.io.HttpRequestExecutor;
import org.apache.hc.core5.http.io.HttpClientConnection;
import org.apache.hc.core5.http.io.HttpResponseInformationCallback;
import org.apache.hc.core5.http.io.entity.ByteArrayEntity;
import org.apache.hc.core5.http.io.entity.HttpEntityWrapper;
import org.apache.hc.core5.http.protocol.HttpContext;
import org.apache.hc.core5.io.CloseMode;
import org.apache.hc.core5.pool.PoolConcurrencyPolicy;
import org.apache.hc.core5.util.TimeValue;
import org.apache.hc.core5.util.Timeout;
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
    private static final Pattern CERTIFICATE_ALERT = Pattern.compile("Received fatal alert: (bad_certificate"
            + "|unsupported_certificate|certificate_(required|expired|revoked|unknown)|unknown_ca)$");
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
        var limits = Http1Config.custom()
                .setBufferSize(2048) // each connection has three, of 32 KB by default
                .setMaxLineLength(16_384)
                .setMaxHeaderCount(200)
                .build();
        var pool = PoolingHttpClientConnectionManagerBuilder.create()
                .setMaxConnTotal(connections)
                .setMaxConnPerRoute(connections)
                .setPoolConcurrencyPolicy(PoolConcurrencyPolicy.STRICT)
                .setConnectionFactory(ManagedHttpClientConnectionFactory.builder()
                        .http1Config(limits)
                        .build())
                .setDnsResolver(new TimedResolver(dns, connectTimeout))
                .setTlsSocketStrategy((socket, target, port, attachment, context) -> {
                    Progress.of(context).stage = Stage.TLS;
                    Progress.of(context).newConnection = true;
                    return tls.strategy().upgrade(socket, target, port, attachment, context);
                })
                // Writing to a connection that the peer has closed would look like doubt, so idle ones are checked.
                .setDefaultConnectionConfig(ConnectionConfig.custom()
                        .setConnectTimeout(Timeout.of(connectTimeout))
                        .setValidateAfterInactivity(TimeValue.ofMilliseconds(250))
                        .setTimeToLive(TimeValue.ofMinutes(5))
                        .build())
                .build();
        this.client = HttpClients.custom()
                .setConnectionManager(pool)
                .setRequestExecutor(new StagedExecutor(proxy))
                .setRoutePlanner(new DefaultRoutePlanner(null) {
                    @Override
                    protected @Nullable HttpHost determineProxy(HttpHost target, HttpContext context) {
                        return proxy.routeTo(target);
                    }
                })
                .setDefaultRequestConfig(RequestConfig.custom()
                        .setConnectionRequestTimeout(Timeout.of(connectTimeout))
                        .setConnectionKeepAlive(TimeValue.ofSeconds(30))
                        .setProtocolUpgradeEnabled(false)
                        .setAuthenticationEnabled(false)
                        .build())
                .setUserAgent("Payonce")
                .disableAutomaticRetries()
                .disableRedirectHandling()
                .disableCookieManagement()
                .disableContentCompression()
                .disableAuthCaching()
                .disableConnectionState()
                .build();
    }

    /** Sends the request once, and closes its socket if it is not over within the limit. */
    public Exchange send(Request request, Duration limit) {
        return send(request, limit, limit);
    }

    /** Likewise, but sends nothing if getting a connection takes longer than {@code startWithin}. */
    public Exchange send(Request request, Duration limit, Duration startWithin) {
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
            return client.execute(message, progress, response -> read(response, progress));
        } catch (IOException | RuntimeException e) {
            return progress.brokenBy(e);
        } finally {
            deadline.cancel(false);
        }
    }

    private Exchange read(ClassicHttpResponse response, Progress progress) throws IOException {
        progress.stage = Stage.READ;
        HttpEntity entity = response.getEntity();
        byte[] body = entity == null ? new byte[0] : entity.getContent().readNBytes(MAX_RESPONSE_BYTES + 1);
        if (body.length > MAX_RESPONSE_BYTES) {
            progress.message.cancel(); // or the client would read the rest to keep the connection
            throw new ResponseTooLargeException();
        }
        var headers = new HttpHeaders();
        for (Header header : response.getHeaders()) {
            headers.add(header.getName(), header.getValue());
        }
        Duration retryAfter = retryAfter(headers.getFirst(HttpHeaders.RETRY_AFTER));
        return new Exchange.Response(response.getCode(), headers, new String(body, UTF_8), retryAfter);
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
        return executor;
    }

    /** One request's progress. */
    private static final class Progress extends HttpClientContext {

        private final HttpUriRequestBase message;
        private final long deadline;
        private final long startBy;
        private volatile Stage stage = Stage.CONNECT;
        private volatile boolean newConnection;

        Progress(HttpUriRequestBase message, long now, Duration limit, Duration startWithin) {
            this.message = message;
            this.deadline = now + limit.toNanos();
            this.startBy = now + Math.min(limit.toNanos(), startWithin.toNanos());
        }

        static Progress of(HttpContext context) {
            return (Progress) context;
        }

        boolean isLate() {
            return System.nanoTime() - deadline >= 0;
        }

        void abort() {
            message.cancel();
        }

        HttpEntity tracking(HttpEntity body) {
            return new HttpEntityWrapper(body) {
                @Override
                public void writeTo(OutputStream out) throws IOException {
                    super.writeTo(out);
                    out.flush();
                    stage = Stage.WAIT;
                }
            };
        }

        Exchange brokenBy(Exception e) {
            Stage reached = stage;
            if (e instanceof UnknownHostException) {
                reached = Stage.DNS;
            } else if (e instanceof ConnectionRequestTimeoutException) {
                reached = Stage.POOL;
            } else if (reached != Stage.READ && newConnection && refusesOurCertificate(e)) {
                reached = Stage.TLS;
            }
            boolean timedOut =
                    isLate() || e instanceof SocketTimeoutException || e instanceof TimedResolver.TooSlowException;
            return new Exchange.Broken(reached, timedOut, timedOut ? "timeout" : describe(e));
        }

        /**
         * In TLS 1.3 the client writes its request before the server has judged its certificate. A server that then
         * breaks off the handshake has read nothing.
         */
        private static boolean refusesOurCertificate(Exception e) {
            return e instanceof SSLException
                    && CERTIFICATE_ALERT.matcher(String.valueOf(e.getMessage())).find();
        }

        /** Only the JDK's own network messages are safe to show: a protocol error quotes the response. */
        private static String describe(Exception e) {
            if (e instanceof TunnelRefusedException refused) {
                return "HTTP " + refused.status + " from the proxy";
            }
            boolean safe = e instanceof SocketException || e instanceof SSLException;
            return e.getClass().getSimpleName() + (safe ? ": " + e.getMessage() : "");
        }
    }

    /** Marks the moment after which the peer may have the request, and lets no late one past it. */
    private static final class StagedExecutor extends HttpRequestExecutor {

        private final OutboundProxy proxy;

        StagedExecutor(OutboundProxy proxy) {
            this.proxy = proxy;
        }

        @Override
        public ClassicHttpResponse execute(
                ClassicHttpRequest request,
                HttpClientConnection connection,
                @Nullable HttpResponseInformationCallback callback,
                HttpContext context)
                throws IOException, HttpException {
            Progress progress = Progress.of(context);
            if (Method.CONNECT.isSame(request.getMethod())) {
                progress.stage = Stage.PROXY;
                return openTunnel(request, connection, context);
            }
            if (System.nanoTime() - progress.startBy >= 0) {
                throw new SocketTimeoutException();
            }
            progress.stage = request.getEntity() == null ? Stage.WAIT : Stage.SEND;
            return super.execute(request, connection, callback, context);
        }

        /** Throws for a refusal, which the client would pass off as the other party's response. */
        private ClassicHttpResponse openTunnel(
                ClassicHttpRequest connect, HttpClientConnection connection, HttpContext context)
                throws IOException, HttpException {
            if (proxy.authorization() != null) {
                connect.setHeader(HttpHeaders.PROXY_AUTHORIZATION, proxy.authorization());
            }
            ClassicHttpResponse response = super.execute(connect, connection, null, context);
            if (response.getCode() != 200) {
                throw new TunnelRefusedException(response.getCode());
            }
            return response;
        }
    }

    private static final class ResponseTooLargeException extends IOException {}

    private static final class TunnelRefusedException extends IOException {

        private final int status;

        TunnelRefusedException(int status) {
            this.status = status;
        }
    }
}
