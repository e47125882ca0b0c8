package dev.payonce.web;

import java.util.Map;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.SerializationFeature;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.cfg.CoercionAction;
import tools.jackson.databind.cfg.CoercionInputShape;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.module.SimpleModule;
import tools.jackson.module.blackbird.BlackbirdModule;

/** The API's one JSON mapper, for requests, answers, problems and events. No Spring setting changes it. */
@Configuration(proxyBeanMethods = false)
public class ApiJson {

    /** A provider's text may hold NUL, which the column of an event's body cannot. */
    private static final SimpleModule WITHOUT_NUL = new SimpleModule()
            .addSerializer(String.class, new ValueSerializer<>() {
                @Override
                public void serialize(String text, JsonGenerator out, SerializationContext context) {
                    out.writeString(text.replace('\0', '?'));
                }
            });

    /** It converts nothing: 19.99 and "1999" are not amounts, and a blank string is not null. */
    static final JsonMapper MAPPER = JsonMapper.builder()
            .addModule(WITHOUT_NUL)
            .addModule(new BlackbirdModule())
            .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .enable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .disable(MapperFeature.ALLOW_COERCION_OF_SCALARS)
            .withCoercionConfigDefaults(all ->
                    all.setAcceptBlankAsEmpty(false).setCoercion(CoercionInputShape.EmptyString, CoercionAction.Fail))
            .withCoercionConfig(
                    String.class,
                    text -> text.setCoercion(CoercionInputShape.Integer, CoercionAction.Fail)
                            .setCoercion(CoercionInputShape.Float, CoercionAction.Fail)
                            .setCoercion(CoercionInputShape.Boolean, CoercionAction.Fail))
            .build();

    public static String write(Object value) {
        return MAPPER.writeValueAsString(value);
    }

    /** The same value always gives the same text, whatever the order of its maps. */
    public static String writeSorted(Object value) {
        return MAPPER.writer()
                .with(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS)
                .writeValueAsString(value);
    }

    public static Map<String, Object> readObject(String json) {
        return MAPPER.readValue(json, new TypeReference<Map<String, Object>>() {});
    }

    /** Takes the place of Spring Boot's own. */
    @Bean
    JsonMapper apiMapper() {
        return MAPPER;
    }
}
