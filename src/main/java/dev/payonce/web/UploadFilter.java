package dev.payonce.web;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.concurrent.Semaphore;
import java.util.regex.Pattern;
import org.springframework.boot.thread.Threading;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.core.env.Environment;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;

/** Reads each request body whole, within limits of size, time and number, before anything else looks at the request. */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE + 10)
final class UploadFilter extends OncePerRequestFilter {

    private static final Pattern REPORTS = Pattern.compile("/(v1/ops|console/actions)/providers/[^/]+/reports/?");

    private final Upload.Limits usual;

    /** Apart and few, since anyone may send them and they may be large. */
    private final Upload.Limits webhooks;

    UploadFilter(Environment environment, Connections connections) {
        int memory = connections.capacity().largeBodyBytes();
        // Without virtual threads, each slow upload holds one of Tomcat's few.
        int slow = Threading.VIRTUAL.isActive(environment) ? 1000 : 50;
        this.usual = new Upload.Limits(4 * 1024, 64 * 1024, new Semaphore(slow), new Semaphore(memory));
        this.webhooks = new Upload.Limits(16 * 1024, 1024 * 1024, new Semaphore(40), new Semaphore(memory));
    }

    @Override
    protected boolean shouldNotFilter(HttpServletRequest request) {
        return request.getContentLengthLong() <= 0 && request.getHeader(HttpHeaders.TRANSFER_ENCODING) == null;
    }

    /** A settlement report is streamed to disk under limits of its own, once its sender is known to be an admin. */
    private static boolean isReport(HttpServletRequest request) {
        String path = request.getServletPath();
        // The console would look in a form for its token before that.
        return (path.startsWith("/v1/ops/")
                        || MediaType.APPLICATION_OCTET_STREAM_VALUE.equals(request.getContentType()))
                && REPORTS.matcher(path).matches();
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        if (isReport(request)) {
            response.setHeader(HttpHeaders.CONNECTION, "close"); // if it is refused, some of it may be left unread
            chain.doFilter(request, response);
            discardRest(request, response);
            return;
        }
        try (var upload = new Upload(request.getServletPath().startsWith("/v1/webhooks/") ? webhooks : usual)) {
            byte[] body;
            try {
                body = upload.read(request.getInputStream(), request.getContentLengthLong());
            } catch (Problem problem) {
                problem.writeTo(response);
                return;
            }
            chain.doFilter(new BufferedRequest(request, body), response);
        }
    }

    /** A sender that is still writing would get a reset in place of its refusal. */
    private void discardRest(HttpServletRequest request, HttpServletResponse response) throws IOException {
        if (request.getInputStream().isFinished() || response.getStatus() == HttpStatus.CONTENT_TOO_LARGE.value()) {
            return;
        }
        response.flushBuffer();
        try (var rest = new Upload(usual)) {
            rest.read(request.getInputStream(), -1);
        } catch (Problem pastALimit) {
            // It has had its answer.
        }
    }
}
