package dev.payonce.sso;

import static java.util.Objects.requireNonNull;

import dev.payonce.access.Role;
import dev.payonce.http.OutboundProxy;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Clock;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.security.oauth2.client.web.DefaultOAuth2AuthorizationRequestResolver;
import org.springframework.security.oauth2.core.OAuth2AuthenticationException;
import org.springframework.security.oauth2.core.endpoint.OAuth2AuthorizationExchange;
import org.springframework.security.oauth2.core.endpoint.OAuth2AuthorizationRequest;
import org.springframework.security.oauth2.core.endpoint.OAuth2AuthorizationResponse;
import org.springframework.util.StringUtils;

/** The two steps of a sign-in at the identity provider: the authorization code flow, with PKCE. No token is kept. */
public final class SingleSignOn implements AutoCloseable {

    public static final String START = "/console/sso";
    public static final String CALLBACK = START + "/callback";

    /** The name of an operator with a password has no colon, so the two can never be confused. */
    private static final String NAME_PREFIX = "sso:";

    private static final Logger LOG = LoggerFactory.getLogger(SingleSignOn.class);

    private final SsoSettings settings;
    private final IdentityCalls calls;
    private final IdentityProvider provider;

    SingleSignOn(SsoSettings settings, OutboundProxy proxy, Clock clock) {
        this.settings = settings;
        this.calls = new IdentityCalls(proxy, clock, settings.allowHttp());
        this.provider = new IdentityProvider(settings, calls, clock);
    }

    public static boolean isItsOperator(String name) {
        return name.startsWith(NAME_PREFIX);
    }

    /** The settings that decide who is let in, and as what. It holds a secret. */
    public String grounds() {
        return String.join(
                "\n",
                String.valueOf(settings.issuer()),
                settings.clientId(),
                settings.clientSecret(),
                settings.rolesClaim(),
                new TreeMap<>(settings.roles()).toString());
    }

    public SignInStep start(HttpServletRequest request, HttpServletResponse response, String next) {
        return orFailure(() -> {
            OAuth2AuthorizationRequest asked = authorizationRequest(request);
            PendingSignIn.of(asked, next).keep(request, response);
            return new SignInStep.Redirect(asked.getAuthorizationRequestUri());
        });
    }

    public SignInStep finish(HttpServletRequest request, HttpServletResponse response) {
        return orFailure(() -> PendingSignIn.take(request, response)
                .map(pending -> finish(pending, request))
                .orElseGet(SignInStep.Expired::new));
    }

    private SignInStep finish(PendingSignIn pending, HttpServletRequest request) {
        String code = request.getParameter("code");
        if (!StringUtils.hasText(code)) {
            return new SignInStep.Refused(IdentityCalls.codeOf(request.getParameter("error")));
        }
        OAuth2AuthorizationRequest asked = pending.restoreInto(authorizationRequest(request));
        OAuth2AuthorizationResponse answer = OAuth2AuthorizationResponse.success(code)
                .state(pending.state())
                .redirectUri(requireNonNull(asked.getRedirectUri()))
                .build();
        Claims claims = provider.verify(new OAuth2AuthorizationExchange(asked, answer));
        String operator = NAME_PREFIX + claims.name();
        Optional<Role> role = claims.role();
        if (role.isEmpty()) {
            LOG.warn("{} was refused: the claim {} gives no role", operator, settings.rolesClaim());
            return new SignInStep.NoRole(claims.name(), settings.rolesClaim(), claims.hasRolesClaim());
        }
        LOG.info("{} signed in as {}", operator, role.get());
        return new SignInStep.Admitted(operator, role.get(), pending.next());
    }

    private OAuth2AuthorizationRequest authorizationRequest(HttpServletRequest request) {
        return requireNonNull(new DefaultOAuth2AuthorizationRequestResolver(id -> provider.registration())
                .resolve(request, IdentityProvider.REGISTRATION));
    }

    /** Spring throws {@link IllegalArgumentException} for an answer that lacks a member. */
    private static SignInStep orFailure(Supplier<SignInStep> step) {
        try {
            return step.get();
        } catch (OAuth2AuthenticationException | IllegalArgumentException e) {
            String cause =
                    String.valueOf(e.getMessage()).replaceAll("\\p{C}", " ").strip();
            LOG.warn("A single sign-on failed: {}", cause);
            return new SignInStep.Failed(cause);
        }
    }

    @Override
    public void close() {
        calls.close();
    }
}
