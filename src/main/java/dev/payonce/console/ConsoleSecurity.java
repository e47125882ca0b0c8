package dev.payonce.console;

import dev.payonce.access.TooManyGuessesException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.time.Clock;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpMethod;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.config.annotation.web.configurers.AbstractHttpConfigurer;
import org.springframework.security.web.SecurityFilterChain;
import org.springframework.security.web.context.SecurityContextHolderFilter;
import org.springframework.security.web.csrf.CookieCsrfTokenRepository;
import org.springframework.security.web.csrf.CsrfException;
import org.springframework.security.web.header.writers.ReferrerPolicyHeaderWriter.ReferrerPolicy;

/** Form login for the console. Nothing is kept for a visitor who has not signed in, so strangers cannot fill the heap. */
@Configuration(proxyBeanMethods = false)
class ConsoleSecurity {

    private static final String LOGIN = "/console/login";
    private static final String POLICY = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self';"
            + " connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";
    private static final Pattern OWN_PAGE = Pattern.compile("/console(/[\\w/-]*(\\.csv)?)?(\\?[!-~]*)?");

    @Bean
    @Order(10)
    SecurityFilterChain console(HttpSecurity http, Clock clock) {
        var limit = new SessionLimit(clock);
        var tokens = new CookieCsrfTokenRepository();
        tokens.setCookieName("payonce_csrf");
        tokens.setCookieCustomizer(cookie -> cookie.sameSite("Lax"));
        return http.securityMatcher("/", "/console/**", "/webjars/htmx.org/**")
                .authorizeHttpRequests(requests -> requests.requestMatchers(
                                "/",
                                LOGIN,
                                ErrorPages.STALE_FORM,
                                ErrorPages.FORBIDDEN,
                                "/console/assets/**",
                                "/webjars/**")
                        .permitAll()
                        .requestMatchers("/console/actions/**", KeysPage.PATH)
                        .hasRole("ADMIN")
                        .requestMatchers("/console/payments/*/{kind:refund|capture|cancel}")
                        .hasAnyRole("SUPPORT", "ADMIN")
                        .requestMatchers(HttpMethod.GET)
                        .authenticated()
                        .anyRequest()
                        .hasRole("ADMIN"))
                .addFilterBefore(limit, SecurityContextHolderFilter.class)
                .formLogin(login -> login.loginPage(LOGIN)
                        .successHandler((request, response, operator) -> {
                            limit.start(request.getSession());
                            redirect(request, response, ownPage(request.getParameter("next")));
                        })
                        .failureHandler((request, response, error) -> redirect(
                                request,
                                response,
                                login(request.getParameter("next"))
                                        + (error instanceof TooManyGuessesException ? "&slowed" : "&wrong"))))
                .logout(logout -> logout.logoutUrl("/console/logout").logoutSuccessUrl(LOGIN + "?out"))
                .requestCache(AbstractHttpConfigurer::disable)
                .csrf(csrf -> csrf.csrfTokenRepository(tokens))
                .exceptionHandling(errors -> errors.authenticationEntryPoint(
                                (request, response, error) -> askToSignIn(request, response))
                        .accessDeniedHandler((request, response, error) -> request.getRequestDispatcher(
                                        error instanceof CsrfException ? ErrorPages.STALE_FORM : ErrorPages.FORBIDDEN)
                                .forward(request, response)))
                .headers(headers -> headers.contentSecurityPolicy(policy -> policy.policyDirectives(POLICY))
                        .referrerPolicy(referrer -> referrer.policy(ReferrerPolicy.SAME_ORIGIN)))
                .build();
    }

    /** A poll gets 401: it would follow a redirect, and show the login form inside the page. */
    private static void askToSignIn(HttpServletRequest request, HttpServletResponse response) throws IOException {
        if (request.getHeader("HX-Request") != null) {
            response.setStatus(HttpServletResponse.SC_UNAUTHORIZED);
        } else {
            redirect(request, response, login(PageAttributes.address(request)));
        }
    }

    private static String login(@Nullable String next) {
        return LOGIN + "?next=" + URLEncoder.encode(ownPage(next), StandardCharsets.UTF_8);
    }

    /** So that no link can make the login lead to another site. */
    private static String ownPage(@Nullable String address) {
        return address != null
                        && address.length() < 2000
                        && OWN_PAGE.matcher(address).matches()
                ? address
                : "/console";
    }

    private static void redirect(HttpServletRequest request, HttpServletResponse response, String address)
            throws IOException {
        response.sendRedirect(request.getContextPath() + address);
    }
}
