package dev.payonce.http;

import java.io.IOException;
import java.io.OutputStream;
import java.net.SocketException;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.regex.Pattern;
import javax.net.ssl.SSLException;
import org.apache.hc.client5.http.classic.methods.HttpUriRequestBase;
import org.apache.hc.client5.http.protocol.HttpClientContext;
import org.apache.hc.core5.http.ConnectionRequestTimeoutException;
import org.apache.hc.core5.http.HttpEntity;
import org.apache.hc.core5.http.io.entity.HttpEntityWrapper;
import org.apache.hc.core5.http.protocol.HttpContext;

/** One request's progress. */
final class Progress extends HttpClientContext {

    private static final Pattern CERTIFICATE_ALERT = Pattern.compile("Received fatal alert: (bad_certificate"
            + "|unsupported_certificate|certificate_(required|expired|revoked|unknown)|unknown_ca)$");

    private final HttpUriRequestBase message;
    private final long deadline;
    final long startBy;
    volatile Stage stage = Stage.CONNECT;
    volatile boolean newConnection;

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
        if (e instanceof StagedExecutor.TunnelRefusedException refused) {
            return "HTTP " + refused.status + " from the proxy";
        }
        boolean safe = e instanceof SocketException || e instanceof SSLException;
        return e.getClass().getSimpleName() + (safe ? ": " + e.getMessage() : "");
    }
}
