package dev.payonce.console;

import static dev.payonce.console.LoginRedirects.LOGIN;

import dev.payonce.access.Role;
import dev.payonce.access.TooManyGuessesException;
import dev.payonce.session.Logins;
import dev.payonce.sso.SingleSignOn;
import jakarta.servlet.http.HttpServletRequest;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpMethod;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.config.annotation.web.configurers.AbstractHttpConfigurer;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.security.web.SecurityFilterChain;
import org.springframework.security.web.access.AccessDeniedHandler;
import org.springframework.security.web.context.NullSecurityContextRepository;
import org.springframework.security.web.context.SecurityContextHolderFilter;
import org.springframework.security.web.csrf.CookieCsrfTokenRepository;
import org.springframework.security.web.csrf.CsrfException;
import org.springframework.security.web.header.writers.ReferrerPolicyHeaderWriter.ReferrerPolicy;
import org.springframework.security.web.servlet.util.matcher.PathPatternRequestMatcher;
import org.springframework.security.web.util.matcher.RequestMatcher;

/** Who may open which page. Nothing is kept for a visitor who has not signed in, so strangers can fill nothing. */
@Configuration(proxyBeanMethods = false)
class ConsoleSecurity {

    private static final String POLICY = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self';"
            + " connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

    private static final RequestMatcher OVERVIEW = PathPatternRequestMatcher.pathPattern(HttpMethod.GET, "/console");

    /** Apart from the pages, so that they need no session, and no database. */
    @Bean
    @Order(9)
    SecurityFilterChain consoleAssets(HttpSecurity http) {
        return withoutSpringsSessions(http.securityMatcher("/", "/console/assets/**", "/webjars/htmx.org/**"))
                .csrf(AbstractHttpConfigurer::disable)
                .build();
    }

    @Bean
    @Order(10)
    SecurityFilterChain console(HttpSecurity http, Logins logins) {
        return withoutSpringsSessions(http.securityMatcher("/console/**"))
                .authorizeHttpRequests(requests -> requests.requestMatchers(
                                LOGIN, LoginPage.LOGOUT, SingleSignOn.START, SingleSignOn.CALLBACK, "/console/errors/*")
                        .permitAll()
                        .requestMatchers(request -> needsCheckedSession(request, logins))
                        .denyAll()
                        .requestMatchers("/console/actions/**", KeysPage.PATH)
                        .hasRole("ADMIN")
                        .requestMatchers("/console/payments/*/{kind:refund|capture|cancel}")
                        .hasAnyRole("SUPPORT", "ADMIN")
                        .requestMatchers(HttpMethod.GET)
                        .authenticated()
                        .anyRequest()
                        .hasRole("ADMIN"))
                .addFilterAfter(logins.filter(), SecurityContextHolderFilter.class)
                .formLogin(login -> login.loginPage(LOGIN)
                        .successHandler((request, response, operator) -> {
                            logins.start(request, operator.getName(), Role.of(operator));
                            LoginRedirects.letIn(request, response);
                        })
                        .failureHandler((request, response, error) -> LoginRedirects.askAgain(
                                request, response, error instanceof TooManyGuessesException ? "slowed" : "wrong")))
                // Signing out must never be refused. Another site cannot do it, since it is not sent the session's
                // cookie.
                .csrf(csrf -> csrf.csrfTokenRepository(formTokens()).ignoringRequestMatchers(LoginPage.LOGOUT))
                .exceptionHandling(errors -> errors.authenticationEntryPoint((request, response, error) ->
                                LoginRedirects.askToSignIn(request, response, logins.isUnchecked(request)))
                        .accessDeniedHandler(refusals(logins)))
                .build();
    }

    /** {@link Logins} does this work. Spring's login and logout would also replace the token that other tabs' forms hold. */
    private static HttpSecurity withoutSpringsSessions(HttpSecurity http) {
        return http.securityContext(context -> context.securityContextRepository(new NullSecurityContextRepository()))
                .sessionManagement(AbstractHttpConfigurer::disable)
                .logout(AbstractHttpConfigurer::disable)
                .requestCache(AbstractHttpConfigurer::disable)
                .headers(headers -> headers.contentSecurityPolicy(policy -> policy.policyDirectives(POLICY))
                        .referrerPolicy(referrer -> referrer.policy(ReferrerPolicy.SAME_ORIGIN)));
    }

    private static CookieCsrfTokenRepository formTokens() {
        var tokens = new CookieCsrfTokenRepository();
        tokens.setCookieName("payonce_csrf");
        tokens.setCookieCustomizer(cookie -> cookie.sameSite("Lax"));
        return tokens;
    }

    /** A session that may have ended elsewhere gets only the overview. Other queries can succeed where its own failed. */
    private static boolean needsCheckedSession(HttpServletRequest request, Logins logins) {
        return !OVERVIEW.matches(request) && logins.isUnchecked(request);
    }

    private static AccessDeniedHandler refusals(Logins logins) {
        return (request, response, error) -> {
            boolean stale = error instanceof CsrfException;
            if (stale && PageAttributes.address(request).startsWith(LOGIN)) {
                LoginRedirects.askAgain(request, response, "stale");
            } else if (SecurityContextHolder.getContext().getAuthentication() == null) {
                LoginRedirects.askToSignIn(request, response, logins.isUnchecked(request));
            } else {
                String page = stale
                        ? ErrorPages.STALE_FORM
                        : needsCheckedSession(request, logins) ? ErrorPages.NO_DATABASE : ErrorPages.FORBIDDEN;
                request.getRequestDispatcher(page).forward(request, response);
            }
        };
    }
}
