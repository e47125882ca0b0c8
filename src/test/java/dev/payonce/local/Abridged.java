package dev.payonce.local;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Compares output with an abridged copy of it, in which members may be left out and … stands for any text. */
final class Abridged {

    private static final JsonMapper JSON = JsonMapper.builder()
            .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES, JsonReadFeature.ALLOW_UNQUOTED_PROPERTY_NAMES)
            .build();

    private Abridged() {}

    static void assertShows(JsonNode actual, String abridged) {
        assertThat(matches(JSON.readTree(abridged), actual))
                .as("expected %s%nbut got %s", abridged, actual)
                .isTrue();
    }

    /** Line by line. In the abridged copy, a line that starts with a space continues the one before. */
    static void assertOutput(String actual, String abridged) {
        List<String> shown = abridged.replace("\n ", " ").lines().toList();
        List<String> lines = actual.lines().filter(line -> !line.isBlank()).toList();
        assertThat(lines).as("expected:%n%s", abridged).hasSameSizeAs(shown);
        for (int i = 0; i < lines.size(); i++) {
            if (shown.get(i).startsWith("{")) {
                assertShows(JSON.readTree(lines.get(i)), shown.get(i));
            } else {
                assertThat(lines.get(i)).as(actual).matches(pattern(shown.get(i)));
            }
        }
    }

    private static boolean matches(JsonNode shown, JsonNode actual) {
        if (shown.isObject()) {
            return actual.isObject()
                    && shown.properties().stream()
                            .allMatch(member -> matches(member.getValue(), actual.path(member.getKey())));
        }
        if (shown.isArray()) {
            return actual.isArray()
                    && actual.size() == shown.size()
                    && IntStream.range(0, shown.size()).allMatch(i -> matches(shown.get(i), actual.get(i)));
        }
        return shown.isString()
                ? actual.isString() && actual.stringValue().matches(pattern(shown.stringValue()))
                : shown.equals(actual);
    }

    private static String pattern(String shown) {
        return Arrays.stream(shown.split("…", -1)).map(Pattern::quote).collect(Collectors.joining(".*"));
    }
}
