package dev.payonce.openapi;

import io.swagger.v3.core.util.RefUtils;
import io.swagger.v3.oas.models.Components;
import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.media.MediaType;
import io.swagger.v3.oas.models.media.Schema;
import java.util.LinkedHashMap;
import java.util.Map;

/** Gives each JSON body an example that works. Swagger UI's own has "string" in every member, optional ones too. */
final class RequestExamples {

    private RequestExamples() {}

    /** The example has the members that have one of their own, and a reason if the call takes one. */
    static void addTo(Operation call, Components components) {
        MediaType json = call.getRequestBody() == null
                ? null
                : call.getRequestBody().getContent().get("application/json");
        Schema<?> body = json == null
                ? null
                : components.getSchemas().get((String)
                        RefUtils.extractSimpleName(json.getSchema().get$ref()).getLeft());
        if (body == null || body.getExample() != null || body.getProperties() == null) {
            return;
        }
        Map<String, Object> example = new LinkedHashMap<>();
        body.getProperties().forEach((name, member) -> {
            if (member.getExample() != null) {
                example.put(name, member.getExample());
            } else if (name.equals("reason")) {
                example.put(name, "Ticket 4711");
            }
        });
        body.setExample(example);
    }
}
