package dev.payonce.access;

import dev.payonce.web.Problem;
import jakarta.servlet.DispatcherType;
import java.util.ArrayList;
import java.util.List;
import org.springframework.boot.actuate.endpoint.web.WebServerNamespace;
import org.springframework.boot.security.autoconfigure.actuate.web.servlet.EndpointRequest;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpMethod;
import org.springframework.http.HttpStatus;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.config.annotation.web.configurers.AbstractHttpConfigurer;
import org.springframework.security.config.http.SessionCreationPolicy;
import org.springframework.security.config.observation.SecurityObservationSettings;
import org.springframework.security.core.AuthenticationException;
import org.springframework.security.web.AuthenticationEntryPoint;
import org.springframework.security.web.DefaultSecurityFilterChain;
import org.springframework.security.web.SecurityFilterChain;
import org.springframework.security.web.firewall.RequestRejectedHandler;
import org.springframework.security.web.header.HeaderWriter;
import org.springframework.security.web.header.HeaderWriterFilter;
import org.springframework.security.web.header.writers.HstsHeaderWriter;
import org.springframework.security.web.header.writers.StaticHeadersWriter;
import org.springframework.security.web.header.writers.XContentTypeOptionsHeaderWriter;
import org.springframework.security.web.header.writers.frameoptions.XFrameOptionsHeaderWriter;
import org.springframework.security.web.servlet.util.matcher.PathPatternRequestMatcher;
import org.springframework.security.web.util.matcher.OrRequestMatcher;
import org.springframework.security.web.util.matcher.RequestMatcher;

/** Which paths need which caller. A path that no other chain claims needs an operator. */
@Configuration(proxyBeanMethods = false)
class Security {

    /** Spans and timers around each filter would cost more than the filters do. */
    @Bean
    SecurityObservationSettings noObservations() {
        return SecurityObservationSettings.noObservations();
    }

    /** Only the filters that a bearer token needs: these calls have no session, form or login page. */
    @Bean
    @Order(1)
    SecurityFilterChain clientApi(KeyRing keys) {
        return new DefaultSecurityFilterChain(
                new OrRequestMatcher(
                        path("/v1/payments/**"),
                        path("/v1/payment-methods/**"),
                        path("/v1/route-previews"),
                        path("/v1/events/**")),
                responseHeaders(),
                new ApiKeyFilter(keys));
    }

    /**
     * Nothing here reads Authorization, so credentials that are meant for a proxy cannot get a request refused. Webhooks
     * prove themselves by their signatures.
     */
    @Bean
    @Order(2)
    SecurityFilterChain openToAll() {
        return new DefaultSecurityFilterChain(
                new OrRequestMatcher(
                        path("/v1/webhooks/*"),
                        EndpointRequest.to("health"),
                        EndpointRequest.toAdditionalPaths(WebServerNamespace.SERVER, "health"),
                        path("/swagger-ui.html"),
                        path("/swagger-ui/**"),
                        path("/v3/api-docs/**")),
                responseHeaders(new XFrameOptionsHeaderWriter(), new HstsHeaderWriter()));
    }

    @Bean
    RequestRejectedHandler rejectedRequests() {
        return (request, response, error) -> Problem.invalid(
                        "request", "has a method, path or header that is not allowed, such as // or ; in the path")
                .writeTo(response);
    }

    @Bean
    @Order(Ordered.LOWEST_PRECEDENCE)
    SecurityFilterChain everythingElse(HttpSecurity http, KeyRing keys) {
        var forOperators = new OrRequestMatcher(path("/v1/ops/**"), EndpointRequest.toAnyEndpoint());
        AuthenticationEntryPoint challenge = (request, response, error) -> {
            String key = ApiKeyFilter.keyOf(request);
            boolean mistyped = key != null && keys.lastKnownCallerWith(key) != null && !forOperators.matches(request);
            (mistyped ? Problem.notFound("path") : refusal(error)).writeTo(response);
        };
        return http.authorizeHttpRequests(requests -> requests.dispatcherTypeMatchers(DispatcherType.ERROR)
                        .permitAll()
                        .requestMatchers("/v1/ops/clients/*/keys/**")
                        .hasRole("ADMIN")
                        .requestMatchers(HttpMethod.GET)
                        .authenticated()
                        .requestMatchers(HttpMethod.POST, "/v1/ops/payments/*/{kind:refunds|captures|cancellations}")
                        .hasAnyRole("SUPPORT", "ADMIN")
                        .anyRequest()
                        .hasRole("ADMIN"))
                .httpBasic(basic -> basic.authenticationEntryPoint(challenge))
                .exceptionHandling(errors -> errors.authenticationEntryPoint(challenge)
                        .accessDeniedHandler((request, response, error) -> new Problem(
                                        HttpStatus.FORBIDDEN, "forbidden", "Your role does not allow this.")
                                .writeTo(response)))
                // Actions take only application/json, which no page on another site can send.
                .csrf(AbstractHttpConfigurer::disable)
                .logout(AbstractHttpConfigurer::disable)
                .sessionManagement(sessions -> sessions.sessionCreationPolicy(SessionCreationPolicy.STATELESS))
                .build();
    }

    private static RequestMatcher path(String pattern) {
        return PathPatternRequestMatcher.withDefaults().matcher(pattern);
    }

    private static HeaderWriterFilter responseHeaders(HeaderWriter... more) {
        var writers = new ArrayList<>(List.of(more));
        writers.add(new XContentTypeOptionsHeaderWriter());
        writers.add(new StaticHeadersWriter(HttpHeaders.CACHE_CONTROL, "no-store"));
        var filter = new HeaderWriterFilter(writers);
        filter.setShouldWriteHeadersEagerly(true);
        return filter;
    }

    private static Problem refusal(AuthenticationException error) {
        if (error instanceof TooManyGuessesException guessing) {
            return new Problem(HttpStatus.TOO_MANY_REQUESTS, "too_many_guesses", "Too many wrong passwords.")
                    .retryAfter(guessing.retryAfter());
        }
        return new Problem(
                        HttpStatus.UNAUTHORIZED,
                        "unauthorized",
                        "Send an operator's name and password with HTTP Basic.")
                .header(HttpHeaders.WWW_AUTHENTICATE, "Basic realm=\"Payonce\", charset=\"UTF-8\"");
    }
}
