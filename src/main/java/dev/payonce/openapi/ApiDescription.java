package dev.payonce.openapi;

import static java.util.Objects.requireNonNullElse;

import io.swagger.v3.core.util.Yaml;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.parameters.Parameter;
import io.swagger.v3.oas.models.responses.ApiResponse;
import io.swagger.v3.oas.models.security.SecurityRequirement;
import io.swagger.v3.oas.models.servers.Server;
import jakarta.servlet.ServletContext;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.springdoc.core.customizers.OpenApiCustomizer;
import org.springframework.core.io.ClassPathResource;
import org.springframework.stereotype.Component;

/** Completes what springdoc found in the controllers with what all calls share, which is in {@code openapi.yaml}. */
@Component
final class ApiDescription implements OpenApiCustomizer {

    private final String basePath;

    ApiDescription(ServletContext context) {
        this.basePath = context.getContextPath().isEmpty() ? "/" : context.getContextPath();
    }

    @Override
    public void customise(OpenAPI api) {
        OpenAPI shared = read();
        // Relative, because behind a proxy we know neither our scheme nor our host.
        api.info(shared.getInfo()).tags(shared.getTags()).servers(List.of(new Server().url(basePath)));
        api.getComponents()
                .securitySchemes(shared.getComponents().getSecuritySchemes())
                .responses(shared.getComponents().getResponses())
                .headers(shared.getComponents().getHeaders())
                .parameters(shared.getComponents().getParameters());
        shared.getComponents().getSchemas().forEach(api.getComponents()::addSchemas);
        EventSchemas.addTo(api.getComponents());
        api.setPaths(FollowUpCalls.oneForEachKind(api.getPaths()));
        api.getPaths()
                .forEach((path, item) -> item.readOperations().forEach(call -> {
                    boolean forOperators = path.startsWith("/v1/ops/");
                    call.tags(List.of(forOperators ? "Operator" : "Client"))
                            .security(List.of(new SecurityRequirement().addList(forOperators ? "operator" : "apiKey")))
                            .parameters(described(call, shared.getComponents().getParameters()));
                    call.getResponses().addApiResponse("default", new ApiResponse().$ref("Problem"));
                    RequestExamples.addTo(call, api.getComponents());
                }));
        UnknownMembers.declare(api);
    }

    /** A query parameter means the same on every call, so each is described once, by its name. */
    private static List<Parameter> described(Operation call, Map<String, Parameter> known) {
        var described = new ArrayList<Parameter>();
        for (Parameter parameter : requireNonNullElse(call.getParameters(), List.<Parameter>of())) {
            described.add(
                    "query".equals(parameter.getIn()) && known.containsKey(parameter.getName())
                            ? new Parameter().$ref(parameter.getName())
                            : parameter);
        }
        return described;
    }

    private static OpenAPI read() {
        try (InputStream in = new ClassPathResource("openapi.yaml").getInputStream()) {
            return Yaml.mapper().readValue(in, OpenAPI.class);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
