package dev.payonce.web;

import tools.jackson.core.JsonGenerator;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.module.SimpleModule;

/** The JSON that clients get, in answers and in events. */
public final class ApiJson {

    /** A provider's text may hold NUL, which the column of an event's body cannot. */
    private static final JsonMapper MAPPER = JsonMapper.builder()
            .addModule(new SimpleModule().addSerializer(String.class, new ValueSerializer<>() {
                @Override
                public void serialize(String text, JsonGenerator out, SerializationContext context) {
                    out.writeString(text.replace('\0', '?'));
                }
            }))
            .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
            .build();

    private ApiJson() {}

    public static String write(Object value) {
        return MAPPER.writeValueAsString(value);
    }
}
