package dev.payonce.openapi;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import dev.payonce.resource.NotInOldEvents;
import dev.payonce.web.ValidText;
import io.swagger.v3.core.converter.AnnotatedType;
import io.swagger.v3.core.converter.ModelConverter;
import io.swagger.v3.core.converter.ModelConverterContext;
import io.swagger.v3.core.jackson.ModelResolver;
import io.swagger.v3.core.util.Json;
import io.swagger.v3.core.util.RefUtils;
import io.swagger.v3.oas.models.media.Schema;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.math.BigDecimal;
import java.util.Iterator;
import org.hibernate.validator.constraints.Range;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Describes records as they are written: in snake_case, with each member's limits, and nullable or required as its type says. */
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
            JsonProperty renamed = component.getAccessor().getAnnotation(JsonProperty.class);
            String name = renamed == null ? NAMES.translate(component.getName()) : renamed.value();
            Schema<?> member = model.getProperties().get(name);
            if (member == null) {
                continue; // it is unwrapped, and its own members have been through here
            }
            addLimits(component, member);
            allowAnyValues(component.getGenericType(), member);
            if (component.isAnnotationPresent(NotInOldEvents.class)) {
                continue;
            }
            if (!component.getAnnotatedType().isAnnotationPresent(Nullable.class)) {
                if (model.getRequired() == null || !model.getRequired().contains(name)) {
                    model.addRequiredItem(name);
                }
            } else if (!raw.isAnnotationPresent(JsonInclude.class)) {
                allowNull(definition(member, context)); // in OpenAPI 3.0, a reference itself cannot be nullable
            }
        }
        return resolved;
    }

    private static void addLimits(RecordComponent component, Schema<?> member) {
        addLimits(component.getAnnotatedType(), member);
        if (component.getAnnotatedType() instanceof AnnotatedParameterizedType map
                && member.getAdditionalProperties() instanceof Schema<?> value) {
            addLimits(map.getAnnotatedActualTypeArguments()[1], value);
        }
        Range range = component.getAccessor().getAnnotation(Range.class);
        if (range != null) {
            member.minimum(BigDecimal.valueOf(range.min())).maximum(BigDecimal.valueOf(range.max()));
        }
        if (member.getEnum() != null) {
            member.setPattern(null); // it says the same
        }
    }

    private static void addLimits(AnnotatedElement type, Schema<?> schema) {
        ValidText text = type.getAnnotation(ValidText.class);
        if (text != null) {
            schema.minLength(text.allowBlank() ? null : 1).maxLength(text.max());
        }
    }

    /** Left alone, the values of a {@code Map<String, Object>} would be described as objects only. */
    private static void allowAnyValues(Type type, Schema<?> schema) {
        if (type instanceof ParameterizedType map && schema.getAdditionalProperties() instanceof Schema<?> values) {
            Type valueType = map.getActualTypeArguments()[1];
            if (valueType == Object.class) {
                schema.setAdditionalProperties(true);
            } else {
                allowAnyValues(valueType, values);
            }
        }
    }

    private static void allowNull(Schema<?> schema) {
        if (schema.getEnum() != null && !schema.getEnum().contains(null)) {
            schema.addEnumItemObject(null);
        }
        schema.setNullable(true);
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
