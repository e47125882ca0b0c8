package dev.payonce.local;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.function.Executable;

/** Runs docs/integrating.md: each section in a shell of its own, with every sh block checked against the text after it. */
final class Guide {

    private static final Pattern BLOCK = Pattern.compile("(?ms)^```(\\w+)\n(.*?)^```$");
    private static final String END_OF_BLOCK = "-- end of block --";

    private final String page;
    private final Path folder;

    Guide(Path folder, int webhookPort) throws IOException {
        this.folder = folder;
        this.page = Files.readString(Path.of("docs/integrating.md")).replace("9090", Integer.toString(webhookPort));
    }

    /** The settings that the page starts Payonce with. */
    List<String> settings() {
        return Pattern.compile("--payonce[^\\s\"]+")
                .matcher(blocks(page, "console").get(0))
                .results()
                .map(MatchResult::group)
                .toList();
    }

    Map<String, Executable> sections(String url) throws IOException {
        String text = page.replace("http://127.0.0.1:8080", url);
        Files.writeString(folder.resolve("Shop.java"), blocks(text, "java").get(0));
        String setUp = blocks(text, "sh").get(0);
        var sections = new LinkedHashMap<String, Executable>();
        Arrays.stream(text.split("(?m)^## "))
                .dropWhile(section -> !section.startsWith("Set-up"))
                .skip(1)
                .forEach(section -> sections.put(section.lines().findFirst().orElseThrow(), () -> run(setUp, section)));
        return sections;
    }

    private void run(String setUp, String section) throws Exception {
        List<String> commands = blocks(section, "sh");
        List<String> shown = blocks(section, "text");
        assertThat(commands).isNotEmpty().hasSameSizeAs(shown);
        String script = commands.stream()
                .map(block -> block + "echo; echo '" + END_OF_BLOCK + "'\n")
                .collect(Collectors.joining("", setUp, ""));
        String[] printed = shell(folder, script).split(END_OF_BLOCK, -1);
        for (int i = 0; i < commands.size(); i++) {
            Abridged.assertOutput(printed[i], shown.get(i));
        }
    }

    /** Runs a script with this JDK first on the path, and returns what it printed. */
    static String shell(Path folder, String script) throws IOException, InterruptedException {
        Path output = Files.createTempFile(folder, "shell", ".out");
        var builder = new ProcessBuilder("sh", "-c", script).directory(folder.toFile());
        builder.environment().merge("PATH", LocalCopy.jdkTool(""), (path, jdk) -> jdk + File.pathSeparator + path);
        builder.environment().put("no_proxy", "127.0.0.1");
        Process shell = builder.redirectError(ProcessBuilder.Redirect.DISCARD)
                .redirectOutput(output.toFile())
                .start();
        try {
            assertThat(shell.waitFor(90, TimeUnit.SECONDS))
                    .as(Files.readString(output))
                    .isTrue();
            return Files.readString(output);
        } finally {
            shell.descendants().forEach(ProcessHandle::destroy);
            shell.destroy();
        }
    }

    private static List<String> blocks(String text, String language) {
        return BLOCK.matcher(text)
                .results()
                .filter(block -> block.group(1).equals(language))
                .map(block -> block.group(2))
                .toList();
    }
}
