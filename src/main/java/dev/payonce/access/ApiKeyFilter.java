package dev.payonce.access;

import static java.util.Objects.requireNonNullElse;

import dev.payonce.web.Problem;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.security.authentication.UsernamePasswordAuthenticationToken;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.web.filter.OncePerRequestFilter;

/** Lets through only a client with a known key that is within its rate limit. */
final class ApiKeyFilter extends OncePerRequestFilter {

    private static final String SCHEME = "Bearer ";

    private final Clients clients;

    ApiKeyFilter(Clients clients) {
        this.clients = clients;
    }

    static Clients.@Nullable Account accountOf(HttpServletRequest request, Clients clients) {
        String header = requireNonNullElse(request.getHeader(HttpHeaders.AUTHORIZATION), "");
        return header.regionMatches(true, 0, SCHEME, 0, SCHEME.length())
                ? clients.withKey(header.substring(SCHEME.length()).strip())
                : null;
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        Clients.Account account = accountOf(request, clients);
        if (account == null) {
            new Problem(HttpStatus.UNAUTHORIZED, "unauthorized", "Send Authorization: Bearer with a valid API key.")
                    .header(HttpHeaders.WWW_AUTHENTICATE, "Bearer")
                    .writeTo(response);
        } else if (!account.limiter().acquirePermission()) {
            int limit = account.limiter().getRateLimiterConfig().getLimitForPeriod();
            String detail = "Over " + limit + " requests a second. Repeat the request unchanged.";
            new Problem(HttpStatus.TOO_MANY_REQUESTS, "rate_limited", detail)
                    .retryAfter(Duration.ofSeconds(1))
                    .writeTo(response);
        } else {
            var context = SecurityContextHolder.createEmptyContext();
            context.setAuthentication(
                    UsernamePasswordAuthenticationToken.authenticated(account.client(), null, List.of()));
            SecurityContextHolder.setContext(context);
            chain.doFilter(request, response);
        }
    }
}
