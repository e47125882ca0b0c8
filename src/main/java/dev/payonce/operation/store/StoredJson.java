package dev.payonce.operation.store;

import com.fasterxml.jackson.annotation.JsonAutoDetect.Visibility;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import dev.payonce.machine.OperationState;
import dev.payonce.operation.Operation;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectReader;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.exc.UnrecognizedPropertyException;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.module.SimpleModule;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.module.blackbird.BlackbirdModule;

/**
 * The JSON inside rows. It has its own mapper, so that no Spring setting can change what is stored. Members that a newer
 * release has added are passed over in reading and kept in writing, which a rolling upgrade needs.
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

    private static final JsonMapper MAPPER = JsonMapper.builder()
            .addModule(WITHOUT_NUL)
            .addModule(new BlackbirdModule())
            .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
            .changeDefaultVisibility(visible -> visible.withVisibility(PropertyAccessor.IS_GETTER, Visibility.NONE))
            .changeDefaultPropertyInclusion(include -> include.withValueInclusion(JsonInclude.Include.NON_NULL))
            .disable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
            .build();

    private static final ObjectReader STRICT =
            MAPPER.readerFor(StoredState.class).with(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

    /** The members that tell one call, round or attempt from the next. */
    private static final List<String> IDENTITY = List.of("number", "round");

    private StoredJson() {}

    public static String write(Object value) {
        return MAPPER.writeValueAsString(value instanceof OperationState state ? StoredState.of(state) : value);
    }

    public static @Nullable String writeNullable(@Nullable Object value) {
        return value == null ? null : write(value);
    }

    public static <T> T read(String json, Class<T> type) {
        return MAPPER.readValue(json, type);
    }

    static Map<String, Object> readObject(String json) {
        return MAPPER.readValue(json, new TypeReference<Map<String, Object>>() {});
    }

    static Map<String, String> readTexts(String json) {
        return MAPPER.readValue(json, new TypeReference<Map<String, String>>() {});
    }

    /** Null if it has members that this release does not know. */
    static @Nullable StoredState readIfAllKnown(String progress) {
        try {
            return STRICT.readValue(progress);
        } catch (UnrecognizedPropertyException newer) {
            return null;
        }
    }

    static String progressOf(Operation row) {
        String newer = row.newerProgress();
        if (newer == null) {
            return write(row.state());
        }
        JsonNode next = MAPPER.readTree(write(row.state()));
        keepUnknown(MAPPER.readTree(newer), MAPPER.readTree(write(read(newer, StoredState.class))), next);
        return next.toString();
    }

    /** What {@code stored} has and {@code known} lacks goes into {@code next}, unless what it was part of is gone. */
    private static void keepUnknown(JsonNode stored, JsonNode known, JsonNode next) {
        if (next.isArray()) {
            for (int i = 0; i < stored.size(); i++) {
                keepUnknown(stored.path(i), known.path(i), next.path(i));
            }
        } else if (next instanceof ObjectNode target
                && IDENTITY.stream().allMatch(name -> known.path(name).equals(next.path(name)))) {
            stored.forEachEntry((name, value) -> {
                if (known.has(name)) {
                    keepUnknown(value, known.path(name), next.path(name));
                } else {
                    target.putIfAbsent(name, value);
                }
            });
        }
    }
}
