package dev.payonce.access;

import static java.util.Objects.requireNonNullElse;

import dev.payonce.database.Outages;
import dev.payonce.web.Problem;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DataAccessException;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.security.authentication.UsernamePasswordAuthenticationToken;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.web.filter.OncePerRequestFilter;

/** Lets through only a client with an active key that is within its rate limit. The details say which key. */
final class ApiKeyFilter extends OncePerRequestFilter {

    private static final String SCHEME = "Bearer ";

    private final KeyRing keys;

    ApiKeyFilter(KeyRing keys) {
        this.keys = keys;
    }

    static @Nullable String keyOf(HttpServletRequest request) {
        String header = requireNonNullElse(request.getHeader(HttpHeaders.AUTHORIZATION), "");
        return header.regionMatches(true, 0, SCHEME, 0, SCHEME.length())
                ? header.substring(SCHEME.length()).strip()
                : null;
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        String key = keyOf(request);
        KeyRing.Caller caller;
        try {
            caller = key == null ? null : keys.callerWith(key);
        } catch (DataAccessException cannotTell) {
            Outages.report(cannotTell);
            Problem.databaseUnavailable().writeTo(response);
            return;
        }
        if (caller == null) {
            new Problem(HttpStatus.UNAUTHORIZED, "unauthorized", "Send Authorization: Bearer with a valid API key.")
                    .header(HttpHeaders.WWW_AUTHENTICATE, "Bearer")
                    .writeTo(response);
        } else if (!caller.account().limiter().acquirePermission()) {
            int limit = caller.account().limiter().getRateLimiterConfig().getLimitForPeriod();
            String detail = "Over " + limit + " requests a second. Repeat the request unchanged.";
            new Problem(HttpStatus.TOO_MANY_REQUESTS, "rate_limited", detail)
                    .retryAfter(Duration.ofSeconds(1))
                    .writeTo(response);
        } else {
            var context = SecurityContextHolder.createEmptyContext();
            var client = UsernamePasswordAuthenticationToken.authenticated(
                    caller.account().client(), null, List.of());
            client.setDetails(caller.key());
            context.setAuthentication(client);
            SecurityContextHolder.setContext(context);
            chain.doFilter(request, response);
        }
    }
}
