package dev.payonce.sso;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.payonce.settings.Secrets;
import jakarta.servlet.http.Cookie;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.time.Duration;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import org.springframework.http.HttpHeaders;
import org.springframework.http.ResponseCookie;
import org.springframework.security.oauth2.core.endpoint.OAuth2AuthorizationRequest;
import org.springframework.security.oauth2.core.endpoint.PkceParameterNames;
import org.springframework.security.oauth2.core.oidc.endpoint.OidcParameterNames;
import org.springframework.web.util.WebUtils;

/**
 * A sign-in whose browser is at the identity provider. It is kept in a cookie that is named after its state. So any
 * instance can finish it, no other browser can, tabs do not disturb each other, and a stranger costs no memory or row.
 *
 * @param next the page to go on to. It has been with the browser, so it must be checked
 */
record PendingSignIn(String state, String nonce, String codeVerifier, String next) {

    private static final String COOKIE = "payonce_sso_";
    private static final Duration LIFE = Duration.ofMinutes(15);

    /** Together these keep the cookies within what a request's headers may hold. */
    private static final int MAX_AT_ONCE = 4;

    private static final int MAX_NEXT = 600;

    static PendingSignIn of(OAuth2AuthorizationRequest asked, String next) {
        return new PendingSignIn(
                requireNonNull(asked.getState()),
                requireNonNull(asked.getAttribute(OidcParameterNames.NONCE)),
                requireNonNull(asked.getAttribute(PkceParameterNames.CODE_VERIFIER)),
                next);
    }

    /** The one that the identity provider's answer belongs to. It can be taken once. */
    static Optional<PendingSignIn> take(HttpServletRequest request, HttpServletResponse response) {
        String state = requireNonNullElse(request.getParameter("state"), "");
        Cookie cookie = WebUtils.getCookie(request, cookieName(state));
        if (cookie == null) {
            return Optional.empty();
        }
        setCookie(request, response, cookie.getName(), "", Duration.ZERO);
        String[] parts = cookie.getValue().split(":", 3);
        return parts.length == 3
                ? Optional.of(new PendingSignIn(state, parts[0], parts[1], URLDecoder.decode(parts[2], UTF_8)))
                : Optional.empty();
    }

    void keep(HttpServletRequest request, HttpServletResponse response) {
        // Browsers send the oldest first.
        List<String> others = Arrays.stream(requireNonNullElse(request.getCookies(), new Cookie[0]))
                .map(Cookie::getName)
                .filter(name -> name.matches(COOKIE + "\\p{XDigit}{16}"))
                .toList();
        if (others.size() >= MAX_AT_ONCE) {
            setCookie(request, response, others.get(0), "", Duration.ZERO);
        }
        String page = URLEncoder.encode(next, UTF_8);
        String value = nonce + ":" + codeVerifier + ":" + (page.length() > MAX_NEXT ? "" : page);
        setCookie(request, response, cookieName(state), value, LIFE);
    }

    /** Turns a new request into the one that began this sign-in. */
    OAuth2AuthorizationRequest restoreInto(OAuth2AuthorizationRequest fresh) {
        return OAuth2AuthorizationRequest.from(fresh)
                .state(state)
                .attributes(secrets -> {
                    secrets.put(OidcParameterNames.NONCE, nonce);
                    secrets.put(PkceParameterNames.CODE_VERIFIER, codeVerifier);
                })
                .build();
    }

    private static String cookieName(String state) {
        return COOKIE + HexFormat.of().formatHex(Secrets.sha256(state), 0, 8);
    }

    private static void setCookie(
            HttpServletRequest request, HttpServletResponse response, String name, String value, Duration life) {
        ResponseCookie cookie = ResponseCookie.from(name, value)
                .path(request.getContextPath() + SingleSignOn.START)
                .maxAge(life)
                .httpOnly(true)
                .secure(request.isSecure())
                .sameSite("Lax")
                .build();
        response.addHeader(HttpHeaders.SET_COOKIE, cookie.toString());
    }

    @Override
    public String toString() {
        return "PendingSignIn";
    }
}
