package dev.payonce.session;

import static java.util.Objects.requireNonNull;

import dev.payonce.access.Role;
import jakarta.servlet.Filter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.servlet.http.HttpSession;
import java.time.Clock;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.security.authentication.UsernamePasswordAuthenticationToken;
import org.springframework.security.core.authority.AuthorityUtils;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.security.core.context.SecurityContextImpl;
import org.springframework.session.FindByIndexNameSessionRepository;
import org.springframework.session.Session;
import org.springframework.session.web.http.HttpSessionIdResolver;
import org.springframework.session.web.http.SessionRepositoryFilter;

/** Signs operators in and out of the console, and knows them again on each request, at any instance. */
public final class Logins {

    private static final String LOGIN = "payonce.login";

    private final SessionStore store;
    private final HttpSessionIdResolver cookie;
    private final SessionRepositoryFilter<Session> sessions;
    private final Function<String, @Nullable String> groundsOf;
    private final Clock clock;

    /** @param groundsOf the settings that let an operator in. A login ends when they change */
    Logins(
            SessionStore store,
            HttpSessionIdResolver cookie,
            Function<String, @Nullable String> groundsOf,
            Clock clock) {
        this.store = store;
        this.cookie = cookie;
        this.sessions = new SessionRepositoryFilter<>(store);
        sessions.setHttpSessionIdResolver(cookie);
        this.groundsOf = groundsOf;
        this.clock = clock;
    }

    /** Gives the rest of the chain its session, and its operator if one is signed in. */
    public Filter filter() {
        return (request, response, chain) -> sessions.doFilter(request, response, (withSession, answer) -> {
            recognize((HttpServletRequest) withSession);
            chain.doFilter(withSession, answer);
        });
    }

    /** Always in a new session, so that an id that someone knew beforehand is worth nothing. */
    public void start(HttpServletRequest request, String operator, Role role) {
        end(request);
        HttpSession session = request.getSession();
        String grounds = requireNonNull(groundsOf.apply(operator));
        session.setAttribute(
                LOGIN,
                Login.begin(operator, role, clock.instant(), session.getId(), grounds)
                        .json());
        session.setAttribute(FindByIndexNameSessionRepository.PRINCIPAL_NAME_INDEX_NAME, operator);
    }

    /** If the database cannot be asked and this instance does not know the session, the browser still forgets it. */
    public void signOut(HttpServletRequest request, HttpServletResponse response) {
        if (request.getSession(false) == null && isUnchecked(request)) {
            cookie.expireSession(request, response);
        }
        end(request);
    }

    private void end(HttpServletRequest request) {
        HttpSession session = request.getSession(false);
        if (session != null) {
            session.invalidate();
        }
    }

    /** Whether the database could not say if this request's session, or the one that it claims, is still open. */
    public boolean isUnchecked(HttpServletRequest request) {
        HttpSession session = request.getSession(false);
        return session == null
                ? request.getRequestedSessionId() != null && store.isUnavailable()
                : session.getAttribute(SessionStore.UNCHECKED) != null;
    }

    private void recognize(HttpServletRequest request) {
        HttpSession session = request.getSession(false);
        if (session == null) {
            return;
        }
        Login login = session.getAttribute(LOGIN) instanceof String json ? Login.read(json) : null;
        if (login == null || !login.holds(clock.instant(), session.getId(), groundsOf.apply(login.operator()))) {
            session.invalidate();
            return;
        }
        SecurityContextHolder.setContext(new SecurityContextImpl(UsernamePasswordAuthenticationToken.authenticated(
                login.operator(),
                null,
                AuthorityUtils.createAuthorityList(login.role().authority()))));
    }
}
