package dev.payonce.web;

import static java.util.Objects.requireNonNull;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.validation.Path;
import jakarta.validation.TraversableResolver;
import jakarta.validation.ValidatorFactory;
import java.lang.annotation.ElementType;
import java.util.List;
import org.hibernate.validator.HibernateValidatorFactory;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.boot.web.servlet.FilterRegistrationBean;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.Ordered;
import org.springframework.http.MediaType;
import org.springframework.http.converter.HttpMessageConverters;
import org.springframework.web.accept.HeaderContentNegotiationStrategy;
import org.springframework.web.filter.UrlHandlerFilter;
import org.springframework.web.servlet.config.annotation.ContentNegotiationConfigurer;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerAdapter;
import org.springframework.web.servlet.mvc.method.annotation.ResponseBodyEmitterReturnValueHandler;
import org.springframework.web.servlet.mvc.method.annotation.StreamingResponseBodyReturnValueHandler;
import org.springframework.web.servlet.resource.ResourceUrlEncodingFilter;

/** How Spring MVC reads the API's requests and writes its answers. */
@Configuration(proxyBeanMethods = false)
class ApiConventions implements WebMvcConfigurer {

    private final RequestBinder binder;

    ApiConventions(ValidatorFactory validators) {
        this.binder = new RequestBinder(validators
                .unwrap(HibernateValidatorFactory.class)
                .usingContext()
                .traversableResolver(new NoEntities())
                .enableTraversableResolverResultCache(false)
                .getValidator());
    }

    @Bean
    RequestBinder requestBinder() {
        return binder;
    }

    @Override
    public void configureMessageConverters(HttpMessageConverters.ServerBuilder converters) {
        converters.addCustomConverter(new JsonRecordConverter(binder));
    }

    /** The API answers JSON whatever Accept says. A 406 would come after the work is done, and be read as a failure. */
    @Override
    public void configureContentNegotiation(ContentNegotiationConfigurer negotiation) {
        var byHeader = new HeaderContentNegotiationStrategy();
        negotiation.strategies(List.of(request -> request.getNativeRequest() instanceof HttpServletRequest http
                        && http.getServletPath().startsWith("/v1/")
                ? List.of(MediaType.APPLICATION_JSON)
                : byHeader.resolveMediaTypes(request)));
    }

    @Override
    public void addInterceptors(InterceptorRegistry interceptors) {
        interceptors
                .addInterceptor(new QueryParameterCheck())
                .addPathPatterns("/v1/**")
                .excludePathPatterns("/v1/webhooks/*");
    }

    /** Nothing here streams through Spring, whose two handlers for that would inspect every answer's generic type. */
    @Bean
    SmartInitializingSingleton withoutStreaming(ObjectProvider<RequestMappingHandlerAdapter> adapters) {
        return () -> adapters.forEach(adapter ->
                adapter.setReturnValueHandlers(requireNonNull(adapter.getReturnValueHandlers()).stream()
                        .filter(handler -> !(handler instanceof ResponseBodyEmitterReturnValueHandler
                                || handler instanceof StreamingResponseBodyReturnValueHandler))
                        .toList()));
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
                UrlHandlerFilter.trailingSlashHandler("/**").wrapRequest().build());
        filter.addUrlPatterns("/v1/*"); // unlike the handler's own pattern, this is within the context path
        filter.setOrder(Ordered.HIGHEST_PRECEDENCE + 20);
        return filter;
    }

    /** Otherwise the validator would ask JPA, for each member of each request, whether it has been loaded. */
    private static final class NoEntities implements TraversableResolver {

        @Override
        public boolean isReachable(Object bean, Path.Node member, Class<?> root, Path path, ElementType element) {
            return true;
        }

        @Override
        public boolean isCascadable(Object bean, Path.Node member, Class<?> root, Path path, ElementType element) {
            return true;
        }
    }
}
