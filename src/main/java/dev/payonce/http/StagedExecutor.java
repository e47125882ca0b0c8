package dev.payonce.http;

import java.io.IOException;
import java.net.SocketTimeoutException;
import org.apache.hc.core5.http.ClassicHttpRequest;
import org.apache.hc.core5.http.ClassicHttpResponse;
import org.apache.hc.core5.http.HttpException;
import org.apache.hc.core5.http.Method;
import org.apache.hc.core5.http.impl.io.HttpRequestExecutor;
import org.apache.hc.core5.http.io.HttpClientConnection;
import org.apache.hc.core5.http.io.HttpResponseInformationCallback;
import org.apache.hc.core5.http.protocol.HttpContext;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;

/** Marks the moment after which the peer may have the request, and lets no late one past it. */
final class StagedExecutor extends HttpRequestExecutor {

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

    static final class TunnelRefusedException extends IOException {

        final int status;

        TunnelRefusedException(int status) {
            this.status = status;
        }
    }
}
