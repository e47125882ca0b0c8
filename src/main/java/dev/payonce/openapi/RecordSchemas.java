package dev.payonce.openapi;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import io.swagger.v3.core.converter.AnnotatedType;
import io.swagger.v3.core.converter.ModelConverter;
import io.swagger.v3.core.converter.ModelConverterContext;
import io.swagger.v3.core.jackson.ModelResolver;
import io.swagger.v3.core.util.Json;
import io.swagger.v3.core.util.RefUtils;
import io.swagger.v3.oas.models.media.Schema;
import java.lang.reflect.RecordComponent;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Describes records as they are written: in snake_case, with a member nullable or required as its type says. */
@Component
final class RecordSchemas extends ModelResolver {

    private static final PropertyNamingStrategies.SnakeCaseStrategy NAMES =
            new PropertyNamingStrategies.SnakeCaseStrategy();

    RecordSchemas() {
        super(Json.mapper().copy().setPropertyNamingStrategy(NAMES));
    }

    @Override
    public @Nullable Schema<?> resolve(
            AnnotatedType type, ModelConverterContext context, Iterator<ModelConverter> next) {
        Schema<?> resolved = super.resolve(type, context, next);
        Class<?> raw = _mapper.constructType(type.getType()).getRawClass();
        Schema<?> model = resolved != null && raw.isRecord() ? definition(resolved, context) : null;
        if (model == null || model.getProperties() == null) {
            return resolved;
        }
        for (RecordComponent component : raw.getRecordComponents()) {
            String name = NAMES.translate(component.getName());
            Schema<?> member = model.getProperties().get(name);
            if (member == null) {
                continue; // it is unwrapped, and its own members have been through here
            }
            if (!component.getAnnotatedType().isAnnotationPresent(Nullable.class)) {
                if (model.getRequired() == null || !model.getRequired().contains(name)) {
                    model.addRequiredItem(name);
                }
            } else if (!raw.isAnnotationPresent(JsonInclude.class)) {
                model.addProperty(name, nullable(definition(member, context)));
            }
        }
        return resolved;
    }

    /** A copy, since in OpenAPI 3.0 a reference cannot be nullable. */
    private static Schema<?> nullable(Schema<?> schema) {
        Schema<?> copy = Json.mapper().convertValue(Json.mapper().valueToTree(schema), Schema.class);
        if (copy.getEnum() != null && !copy.getEnum().contains(null)) {
            copy.addEnumItemObject(null);
        }
        return copy.nullable(true);
    }

    private static Schema<?> definition(Schema<?> schema, ModelConverterContext context) {
        return schema.get$ref() == null
                ? schema
                : context.getDefinedModels()
                        .getOrDefault(
                                (String) RefUtils.extractSimpleName(schema.get$ref())
                                        .getLeft(),
                                schema);
    }
}
