package dev.payonce.api;

import static java.util.Objects.requireNonNull;

import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.headers.Header;
import io.swagger.v3.oas.models.parameters.Parameter;
import io.swagger.v3.oas.models.responses.ApiResponse;
import io.swagger.v3.oas.models.responses.ApiResponses;
import java.util.List;
import org.springdoc.core.customizers.OperationCustomizer;
import org.springframework.stereotype.Component;
import org.springframework.web.method.HandlerMethod;

/** Tells the OpenAPI description what it means that a call takes {@link RequestOptions}, {@link Prefer} or {@link IdempotencyKey}. */
@Component
final class HeaderDescriptions implements OperationCustomizer {

    @Override
    public Operation customize(Operation call, HandlerMethod method) {
        List<Class<?>> arguments = List.of(method.getMethod().getParameterTypes());
        boolean creates = arguments.contains(RequestOptions.class)
                || arguments.containsAll(List.of(IdempotencyKey.class, Prefer.class));
        if (creates) {
            ApiResponse found = requireNonNull(call.getResponses().get("200"));
            call.addParametersItem(new Parameter().$ref(IdempotencyKey.HEADER))
                    .responses(new ApiResponses()
                            .addApiResponse("201", stored(found, "Stored and final: `SUCCEEDED` or `FAILED`."))
                            .addApiResponse("202", stored(found, "Stored and open: `PENDING` or `UNKNOWN`.")));
        } else if (arguments.contains(IdempotencyKey.class)) {
            ApiResponse found = requireNonNull(call.getResponses().get("200"));
            call.addParametersItem(new Parameter().$ref(IdempotencyKey.HEADER))
                    .responses(new ApiResponses().addApiResponse("201", stored(found, "Stored.")));
        }
        if (creates || arguments.contains(Prefer.class)) {
            call.addParametersItem(new Parameter().$ref("Prefer"));
        }
        return call;
    }

    private static ApiResponse stored(ApiResponse found, String description) {
        return new ApiResponse()
                .description(description)
                .content(found.getContent())
                .addHeaderObject("Location", new Header().$ref("Location"))
                .addHeaderObject(PostResult.REPLAYED_HEADER, new Header().$ref(PostResult.REPLAYED_HEADER));
    }
}
