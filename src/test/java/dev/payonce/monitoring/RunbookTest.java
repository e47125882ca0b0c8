package dev.payonce.monitoring;

import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.machine.AttentionReason;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RunbookTest {

    @Test
    void everyAlertHasARuleARuleTestAndARunbookEntry() throws IOException {
        List<String> builtIn = Stream.of(AlertType.values())
                .map(type -> type.code() + ", severity: " + type.severity)
                .toList();
        List<String> types = matches("monitoring/alerts.yml", "\\{type: (\\w+)");

        assertThat(matches("monitoring/alerts.yml", "\\{type: (.*)}")).containsAll(builtIn);
        assertThat(matches("monitoring/alerts.yml", "runbook: docs/runbook.md#(\\w+)"))
                .isEqualTo(types);
        assertThat(matches("monitoring/alerts.test.yml", "type: (\\w+)")).hasSameElementsAs(types);
        assertThat(matches("docs/runbook.md", "(?m)^## (\\w+)$")).hasSameElementsAs(types);
    }

    @Test
    void everyReasonForAttentionIsExplained() throws IOException {
        assertThat(matches("docs/runbook.md", "(?m)^\\| `(\\w+)` \\|"))
                .containsAll(Stream.of(AttentionReason.values())
                        .map(reason -> reason.name().toLowerCase(Locale.ROOT))
                        .toList());
    }

    static List<String> matches(String file, String pattern) throws IOException {
        return Pattern.compile(pattern)
                .matcher(Files.readString(Path.of(file)))
                .results()
                .map(match -> match.group(1))
                .toList();
    }
}
