package dev.payonce.console;

import jakarta.servlet.Filter;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.ServletRequest;
import jakarta.servlet.ServletResponse;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpSession;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;

/** Ends a session 12 hours after its login. An open tab polls, so its session would never go idle. */
record SessionLimit(Clock clock) implements Filter {

    private static final Duration LONGEST = Duration.ofHours(12);
    private static final String ENDS_AT = "payonce.console.endsAt";

    void start(HttpSession session) {
        session.setAttribute(ENDS_AT, clock.instant().plus(LONGEST));
    }

    @Override
    public void doFilter(ServletRequest request, ServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        HttpSession session = ((HttpServletRequest) request).getSession(false);
        if (session != null
                && session.getAttribute(ENDS_AT) instanceof Instant end
                && clock.instant().isAfter(end)) {
            session.invalidate();
        }
        chain.doFilter(request, response);
    }
}
