package dev.payonce.openapi;

import static java.util.Objects.requireNonNullElse;

import io.swagger.v3.core.util.Yaml;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.PathItem;
import io.swagger.v3.oas.models.parameters.Parameter;
import io.swagger.v3.oas.models.responses.ApiResponse;
import io.swagger.v3.oas.models.security.SecurityRequirement;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.springdoc.core.customizers.OpenApiCustomizer;
import org.springframework.core.io.ClassPathResource;
import org.springframework.stereotype.Component;

/** Lays {@code openapi.yaml} over what springdoc found in the controllers. */
@Component
final class Description implements OpenApiCustomizer {

    @Override
    public void customise(OpenAPI found) {
        OpenAPI notes = read();
        found.info(notes.getInfo()).tags(notes.getTags()).servers(notes.getServers());
        found.getComponents()
                .securitySchemes(notes.getComponents().getSecuritySchemes())
                .responses(notes.getComponents().getResponses())
                .headers(notes.getComponents().getHeaders())
                .parameters(notes.getComponents().getParameters());
        notes.getComponents().getSchemas().forEach(found.getComponents()::addSchemas);
        found.getPaths()
                .forEach((path, item) -> item.readOperationsMap().forEach((method, call) -> {
                    boolean forOperators = path.startsWith("/v1/ops/");
                    call.tags(List.of(forOperators ? "Operator" : "Client"))
                            .security(List.of(new SecurityRequirement().addList(forOperators ? "operator" : "apiKey")));
                    call.setParameters(described(call, notes.getComponents().getParameters()));
                    Operation note = notes.getPaths()
                            .getOrDefault(path, new PathItem())
                            .readOperationsMap()
                            .get(method);
                    if (note != null) {
                        add(note, call);
                    }
                    call.getResponses().addApiResponse("default", new ApiResponse().$ref("Problem"));
                }));
    }

    /** A parameter means the same on every call, so each is described once, by its name. */
    private static List<Parameter> described(Operation call, Map<String, Parameter> known) {
        var described = new ArrayList<Parameter>();
        for (Parameter parameter : requireNonNullElse(call.getParameters(), List.<Parameter>of())) {
            described.add(
                    known.containsKey(parameter.getName()) ? new Parameter().$ref(parameter.getName()) : parameter);
        }
        return described;
    }

    private static void add(Operation note, Operation call) {
        call.operationId(note.getOperationId()).summary(note.getSummary()).description(note.getDescription());
        requireNonNullElse(note.getParameters(), List.<Parameter>of()).forEach(call::addParametersItem);
        if (note.getRequestBody() != null) {
            call.setRequestBody(note.getRequestBody());
        }
        if (note.getResponses() != null) {
            call.setResponses(note.getResponses());
        }
    }

    private static OpenAPI read() {
        try (InputStream in = new ClassPathResource("openapi.yaml").getInputStream()) {
            return Yaml.mapper().readValue(in, OpenAPI.class);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
