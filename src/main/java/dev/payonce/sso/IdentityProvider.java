package dev.payonce.sso;

import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.source.ImmutableJWKSet;
import java.text.ParseException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.security.oauth2.client.authentication.OAuth2LoginAuthenticationToken;
import org.springframework.security.oauth2.client.endpoint.DefaultOAuth2TokenRequestHeadersConverter;
import org.springframework.security.oauth2.client.endpoint.DefaultOAuth2TokenRequestParametersConverter;
import org.springframework.security.oauth2.client.endpoint.OAuth2AuthorizationCodeGrantRequest;
import org.springframework.security.oauth2.client.oidc.authentication.OidcAuthorizationCodeAuthenticationProvider;
import org.springframework.security.oauth2.client.oidc.authentication.OidcIdTokenDecoderFactory;
import org.springframework.security.oauth2.client.oidc.authentication.OidcIdTokenValidator;
import org.springframework.security.oauth2.client.oidc.userinfo.OidcUserService;
import org.springframework.security.oauth2.client.registration.ClientRegistration;
import org.springframework.security.oauth2.client.registration.ClientRegistrations;
import org.springframework.security.oauth2.client.userinfo.OAuth2UserRequest;
import org.springframework.security.oauth2.core.endpoint.DefaultMapOAuth2AccessTokenResponseConverter;
import org.springframework.security.oauth2.core.endpoint.OAuth2AccessTokenResponse;
import org.springframework.security.oauth2.core.endpoint.OAuth2AuthorizationExchange;
import org.springframework.security.oauth2.core.user.DefaultOAuth2User;
import org.springframework.security.oauth2.core.user.OAuth2User;
import org.springframework.security.oauth2.jose.jws.SignatureAlgorithm;
import org.springframework.security.oauth2.jwt.JwtDecoder;
import org.springframework.security.oauth2.jwt.NimbusJwtDecoder;

/** Spring Security's side of OpenID Connect. Nothing is asked of the identity provider until someone signs in. */
final class IdentityProvider {

    static final String REGISTRATION = "sso";

    /** Strangers can start a sign-in, and must not be able to use up the identity provider's rate limit by that. */
    private static final Duration DISCOVERY_KEPT = Duration.ofMinutes(1);

    private final SsoSettings settings;
    private final IdentityCalls calls;
    private final Clock clock;
    private final OidcAuthorizationCodeAuthenticationProvider verifier;
    private volatile @Nullable Discovered discovered;

    private record Discovered(ClientRegistration registration, Instant until) {}

    IdentityProvider(SsoSettings settings, IdentityCalls calls, Clock clock) {
        this.settings = settings;
        this.calls = calls;
        this.clock = clock;
        var users = new OidcUserService();
        users.setOauth2UserService(this::userInfo);
        this.verifier = new OidcAuthorizationCodeAuthenticationProvider(this::tokens, users);
        verifier.setJwtDecoderFactory(this::idTokenDecoder);
    }

    ClientRegistration registration() {
        Discovered known = discovered;
        if (known == null || clock.instant().isAfter(known.until())) {
            known = new Discovered(discover(), clock.instant().plus(DISCOVERY_KEPT));
            discovered = known;
        }
        return known.registration();
    }

    /** Trades the code for an ID token and checks that. The claims are the token's and the userinfo endpoint's. */
    Claims verify(OAuth2AuthorizationExchange exchange) {
        var person = Objects.requireNonNull(
                verifier.authenticate(new OAuth2LoginAuthenticationToken(registration(), exchange)));
        return new Claims(((OAuth2User) Objects.requireNonNull(person.getPrincipal())).getAttributes(), settings);
    }

    private ClientRegistration discover() {
        String issuer = withoutSlash(settings.issuer());
        Map<String, Object> document = calls.get("discovery", issuer + "/.well-known/openid-configuration", Map.of());
        if (!issuer.equals(withoutSlash(document.get("issuer")))) {
            throw IdentityCalls.failure("discovery names another issuer than " + SsoSettings.PREFIX + ".issuer");
        }
        return ClientRegistrations.fromOidcConfiguration(document)
                .registrationId(REGISTRATION)
                .clientId(settings.clientId())
                .clientSecret(settings.clientSecret())
                .scope(settings.scopes())
                .redirectUri(Objects.toString(settings.redirectUri(), "{baseUrl}" + SingleSignOn.CALLBACK))
                .build();
    }

    private OAuth2AccessTokenResponse tokens(OAuth2AuthorizationCodeGrantRequest grant) {
        return new DefaultMapOAuth2AccessTokenResponseConverter()
                .convert(calls.post(
                        "the token endpoint",
                        grant.getClientRegistration().getProviderDetails().getTokenUri(),
                        new DefaultOAuth2TokenRequestHeadersConverter<>()
                                .convert(grant)
                                .toSingleValueMap(),
                        new DefaultOAuth2TokenRequestParametersConverter<>()
                                .convert(grant)
                                .toSingleValueMap()));
    }

    /** The signing keys are read for each sign-in, so a rotation needs no care. */
    private JwtDecoder idTokenDecoder(ClientRegistration registration) {
        JWKSet keys;
        try {
            keys = JWKSet.parse(
                    calls.get("the key set", registration.getProviderDetails().getJwkSetUri(), Map.of()));
        } catch (ParseException e) {
            throw IdentityCalls.failure("the key set cannot be read");
        }
        NimbusJwtDecoder decoder = NimbusJwtDecoder.withJwkSource(new ImmutableJWKSet<>(keys))
                .jwsAlgorithms(algorithms -> algorithms.addAll(List.of(SignatureAlgorithm.values())))
                .build();
        var validator = new OidcIdTokenValidator(registration);
        validator.setClock(clock);
        decoder.setJwtValidator(validator);
        decoder.setClaimSetConverter(OidcIdTokenDecoderFactory.createDefaultClaimTypeConverter());
        return decoder;
    }

    private OAuth2User userInfo(OAuth2UserRequest request) {
        Map<String, Object> claims = calls.get(
                "the userinfo endpoint",
                request.getClientRegistration()
                        .getProviderDetails()
                        .getUserInfoEndpoint()
                        .getUri(),
                Map.of(
                        HttpHeaders.AUTHORIZATION,
                        "Bearer " + request.getAccessToken().getTokenValue()));
        return new DefaultOAuth2User(List.of(), claims, "sub");
    }

    private static String withoutSlash(@Nullable Object url) {
        return String.valueOf(url).replaceFirst("/$", "");
    }
}
