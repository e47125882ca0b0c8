package dev.payonce.api;

import static java.util.Objects.requireNonNull;

import jakarta.servlet.http.HttpServletRequest;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.core.MethodParameter;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.stereotype.Component;
import org.springframework.web.bind.support.WebDataBinderFactory;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.method.support.ModelAndViewContainer;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** Lets a controller's method take {@link RequestOptions}, {@link Prefer} or {@link IdempotencyKey}. A POST waits by default, and a GET does not. */
@Component
final class HeaderArguments implements HandlerMethodArgumentResolver, WebMvcConfigurer {

    private final WaitingRoom room;

    HeaderArguments(WaitingRoom room) {
        this.room = room;
    }

    @Override
    public void addArgumentResolvers(List<HandlerMethodArgumentResolver> resolvers) {
        resolvers.add(this);
    }

    @Override
    public boolean supportsParameter(MethodParameter parameter) {
        return List.of(RequestOptions.class, Prefer.class, IdempotencyKey.class).contains(parameter.getParameterType());
    }

    @Override
    public Object resolveArgument(
            MethodParameter parameter,
            @Nullable ModelAndViewContainer model,
            NativeWebRequest web,
            @Nullable WebDataBinderFactory binders) {
        HttpServletRequest request = requireNonNull(web.getNativeRequest(HttpServletRequest.class));
        if (parameter.getParameterType() == IdempotencyKey.class) {
            return IdempotencyKey.of(request);
        }
        Duration defaultWait = request.getMethod().equals("POST") ? room.defaultWait() : Duration.ZERO;
        if (parameter.getParameterType() == Prefer.class) {
            return Prefer.of(request, defaultWait);
        }
        var caller = requireNonNull(SecurityContextHolder.getContext().getAuthentication());
        return RequestOptions.of(caller, request, defaultWait);
    }
}
