package dev.payonce.console;

import dev.payonce.settings.Sections;
import jakarta.servlet.RequestDispatcher;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Clock;
import java.util.Objects;
import org.springframework.core.env.Environment;
import org.springframework.security.web.csrf.CsrfToken;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.ViewControllerRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** Gives templates what every page needs. These are request attributes, which unlike a model also reach error pages. */
@Component
final class PageAttributes implements WebMvcConfigurer, HandlerInterceptor {

    private final Clock clock;
    private final boolean local;

    PageAttributes(Clock clock, Environment environment) {
        this.clock = clock;
        this.local = Sections.isLocal(environment);
    }

    /** The path and query that were asked for, within the application. */
    static String address(HttpServletRequest request) {
        String query = request.getQueryString();
        String path =
                Objects.toString(request.getAttribute(RequestDispatcher.FORWARD_REQUEST_URI), request.getRequestURI());
        return path.substring(request.getContextPath().length()) + (query == null ? "" : "?" + query);
    }

    @Override
    public void addViewControllers(ViewControllerRegistry registry) {
        registry.addRedirectViewController("/", "/console");
        registry.addRedirectViewController("/console/", "/console");
    }

    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        registry.addInterceptor(this).addPathPatterns("/console/**").excludePathPatterns("/console/assets/**");
    }

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        request.setAttribute("operator", request.getRemoteUser());
        request.setAttribute("admin", request.isUserInRole("ADMIN"));
        request.setAttribute("mayRefund", request.isUserInRole("ADMIN") || request.isUserInRole("SUPPORT"));
        request.setAttribute("local", local);
        request.setAttribute("here", request.getContextPath() + address(request));
        request.setAttribute("fmt", new Formats(clock.instant()));
        // The token's cookie must be set before the page starts to stream.
        if (request.getAttribute(CsrfToken.class.getName()) instanceof CsrfToken token) {
            request.setAttribute("csrfToken", token.getToken());
        }
        return true;
    }
}
