package dev.payonce.web;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.HandlerInterceptor;

/**
 * Refuses a query parameter that the call does not take. Passed over, {@code ?orderId=1} would list other orders' payments,
 * and {@code /refunds?amount=1} would refund everything.
 */
final class QueryParameterCheck implements HandlerInterceptor {

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        if (request.getQueryString() == null || !(handler instanceof HandlerMethod call)) {
            return true;
        }
        var known = new ArrayList<String>();
        for (Parameter parameter : call.getMethod().getParameters()) {
            RequestParam declared = parameter.getAnnotation(RequestParam.class);
            if (declared != null) {
                known.add(declared.value().isEmpty() ? parameter.getName() : declared.value());
            }
        }
        for (String name : request.getParameterMap().keySet()) {
            if (!known.contains(name)) {
                throw Problem.invalid(
                        Texts.quotable(name),
                        "is not a query parameter of this call, which takes "
                                + (known.isEmpty() ? "none" : String.join(", ", known)));
            }
        }
        return true;
    }
}
