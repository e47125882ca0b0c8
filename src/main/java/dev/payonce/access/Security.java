package dev.payonce.access;

import dev.payonce.web.Problem;
import jakarta.servlet.DispatcherType;
import java.util.List;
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
import org.springframework.security.web.header.HeaderWriterFilter;
import org.springframework.security.web.header.writers.StaticHeadersWriter;
import org.springframework.security.web.header.writers.XContentTypeOptionsHeaderWriter;
import org.springframework.security.web.servlet.util.matcher.PathPatternRequestMatcher;
import org.springframework.security.web.util.matcher.OrRequestMatcher;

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
    SecurityFilterChain clientApi(Clients clients) {
        var paths = PathPatternRequestMatcher.withDefaults();
        var headers = new HeaderWriterFilter(List.of(
                new XContentTypeOptionsHeaderWriter(), new StaticHeadersWriter(HttpHeaders.CACHE_CONTROL, "no-store")));
        headers.setShouldWriteHeadersEagerly(true);
        return new DefaultSecurityFilterChain(
                new OrRequestMatcher(paths.matcher("/v1/payments/**"), paths.matcher("/v1/events/**")),
                headers,
                new ApiKeyFilter(clients));
    }

    @Bean
    RequestRejectedHandler rejectedRequests() {
        return (request, response, error) -> Problem.invalid(
                        "request", "has a method, path or header that is not allowed, such as // or ; in the path")
                .writeTo(response);
    }

    @Bean
    @Order(Ordered.LOWEST_PRECEDENCE)
    SecurityFilterChain everythingElse(HttpSecurity http) {
        AuthenticationEntryPoint challenge =
                (request, response, error) -> refusal(error).writeTo(response);
        return http.authorizeHttpRequests(requests -> requests.dispatcherTypeMatchers(DispatcherType.ERROR)
                        .permitAll()
                        // Webhooks prove themselves by their signatures.
                        .requestMatchers("/v1/webhooks/*", "/actuator/health/**")
                        .permitAll()
                        .requestMatchers("/swagger-ui.html", "/swagger-ui/**", "/v3/api-docs/**")
                        .permitAll()
                        .requestMatchers(HttpMethod.GET)
                        .authenticated()
                        .anyRequest()
                        .hasRole("ADMIN"))
                .httpBasic(basic -> basic.authenticationEntryPoint(challenge))
                .exceptionHandling(errors -> errors.authenticationEntryPoint(challenge)
                        .accessDeniedHandler((request, response, error) -> new Problem(
                                        HttpStatus.FORBIDDEN, "forbidden", "Only an admin can do this.")
                                .writeTo(response)))
                // Actions take only application/json, which no page on another site can send.
                .csrf(AbstractHttpConfigurer::disable)
                .logout(AbstractHttpConfigurer::disable)
                .sessionManagement(sessions -> sessions.sessionCreationPolicy(SessionCreationPolicy.STATELESS))
                .build();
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
