package dev.payonce.operation.store;

import com.fasterxml.jackson.annotation.JsonAutoDetect.Visibility;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import dev.payonce.machine.OperationState;
import dev.payonce.machine.Terms;
import tools.jackson.core.JsonGenerator;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.module.SimpleModule;

/**
 * The JSON inside rows. It has its own mapper, so that no Spring setting can change what is stored. Members that a newer
 * release has added are passed over, which a rolling upgrade needs.
 */
public final class StoredJson {

    /** A provider's text may hold NUL, and one in a column would fail every query that looks inside the documents. */
    private static final SimpleModule WITHOUT_NUL = new SimpleModule()
            .addSerializer(String.class, new ValueSerializer<>() {
                @Override
                public void serialize(String text, JsonGenerator out, SerializationContext context) {
                    out.writeString(text.replace('\0', '?'));
                }
            });

    private static final JsonMapper STORED = JsonMapper.builder()
            .addModule(WITHOUT_NUL)
            .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
            .changeDefaultVisibility(visible -> visible.withVisibility(PropertyAccessor.IS_GETTER, Visibility.NONE)
                    .withVisibility(PropertyAccessor.FIELD, Visibility.ANY))
            .changeDefaultPropertyInclusion(include -> include.withValueInclusion(JsonInclude.Include.NON_NULL))
            .enable(MapperFeature.PROPAGATE_TRANSIENT_MARKER)
            .disable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
            .build();

    private StoredJson() {}

    static String write(Object value) {
        return STORED.writeValueAsString(value);
    }

    static <T> T read(String json, Class<T> type) {
        return STORED.readValue(json, type);
    }

    static OperationState readState(String json, Terms terms) {
        return STORED.readerForUpdating(new OperationState(terms)).readValue(json);
    }
}
