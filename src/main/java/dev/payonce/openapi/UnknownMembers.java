package dev.payonce.openapi;

import static java.util.Objects.requireNonNull;

import io.swagger.v3.oas.models.Components;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.media.Schema;

/**
 * Says of each object whether it may have members that are not described. A request may not. An answer may, and unless
 * that is stated a generated Java client fails on the first member that a later version adds.
 */
final class UnknownMembers {

    private UnknownMembers() {}

    static void declare(OpenAPI api) {
        Components components = api.getComponents();
        api.getPaths().values().stream()
                .flatMap(item -> item.readOperations().stream())
                .filter(call -> call.getRequestBody() != null)
                .flatMap(call -> call.getRequestBody().getContent().values().stream())
                .forEach(body -> close(body.getSchema(), components));
        for (Schema<?> schema : components.getSchemas().values()) {
            if (schema.getProperties() != null && schema.getAdditionalProperties() == null) {
                schema.setAdditionalProperties(true);
            }
        }
    }

    private static void close(Schema<?> schema, Components components) {
        if (schema.getItems() != null) {
            close(schema.getItems(), components);
        } else if (schema.get$ref() != null) {
            String name = schema.get$ref().substring(Components.COMPONENTS_SCHEMAS_REF.length());
            Schema<?> object = requireNonNull(components.getSchemas().get(name));
            object.setAdditionalProperties(false);
            if (object.getProperties() != null) {
                object.getProperties().values().forEach(member -> close(member, components));
            }
        }
    }
}
