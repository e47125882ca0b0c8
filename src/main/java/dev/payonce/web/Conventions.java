package dev.payonce.web;

import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import org.springframework.boot.web.servlet.FilterRegistrationBean;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.Ordered;
import org.springframework.http.MediaType;
import org.springframework.web.accept.HeaderContentNegotiationStrategy;
import org.springframework.web.filter.UrlHandlerFilter;
import org.springframework.web.servlet.config.annotation.ContentNegotiationConfigurer;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;
import org.springframework.web.servlet.resource.ResourceUrlEncodingFilter;

/** What the API overlooks in a request, and what it does not. */
@Configuration(proxyBeanMethods = false)
class Conventions implements WebMvcConfigurer {

    /** The API answers JSON whatever Accept says. A 406 would come after the work is done, and be read as a failure. */
    @Override
    public void configureContentNegotiation(ContentNegotiationConfigurer negotiation) {
        var byHeader = new HeaderContentNegotiationStrategy();
        negotiation.strategies(List.of(request -> request.getNativeRequest() instanceof HttpServletRequest http
                        && http.getRequestURI().startsWith("/v1/")
                ? List.of(MediaType.APPLICATION_JSON)
                : byHeader.resolveMediaTypes(request)));
    }

    @Override
    public void addInterceptors(InterceptorRegistry interceptors) {
        interceptors
                .addInterceptor(new KnownParameters())
                .addPathPatterns("/v1/**")
                .excludePathPatterns("/v1/webhooks/*");
    }

    /** Only pages have links to rewrite. Left to Spring Boot, it would wrap every API request too. */
    @Bean
    FilterRegistrationBean<ResourceUrlEncodingFilter> resourceLinks() {
        var filter = new FilterRegistrationBean<>(new ResourceUrlEncodingFilter());
        filter.addUrlPatterns("/console/*");
        return filter;
    }

    /** It runs before the security filters, so that they see the path that is served. */
    @Bean
    FilterRegistrationBean<UrlHandlerFilter> trailingSlashes() {
        var filter = new FilterRegistrationBean<>(
                UrlHandlerFilter.trailingSlashHandler("/v1/**").wrapRequest().build());
        filter.setOrder(Ordered.HIGHEST_PRECEDENCE + 20);
        return filter;
    }
}
