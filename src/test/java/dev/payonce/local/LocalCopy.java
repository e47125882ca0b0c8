package dev.payonce.local;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.payonce.Payonce;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Payonce under the local profile, as a process of its own in a working folder, known only by what it prints. */
final class LocalCopy {

    private static final Duration LIMIT = Duration.ofMinutes(2);

    private final Process process;
    private final Path log;

    LocalCopy(Path folder, List<String> settings) throws IOException {
        log = Files.createTempFile(folder, "payonce", ".log");
        var command = new ArrayList<>(List.of(
                jdkTool("java"),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-Xmx512m",
                "-cp",
                System.getProperty("java.class.path"),
                Payonce.class.getName(),
                "--spring.profiles.active=local"));
        command.addAll(settings);
        var builder = new ProcessBuilder(command).directory(folder.toFile());
        builder.environment().keySet().removeIf(name -> name.matches("(SPRING|SERVER|PAYONCE)_.*"));
        process = builder.redirectErrorStream(true).redirectOutput(log.toFile()).start();
    }

    static String jdkTool(String name) {
        return Path.of(System.getProperty("java.home"), "bin", name).toString();
    }

    /** Waits until it is ready, and returns its URL. */
    String url() throws IOException {
        await().atMost(LIMIT).until(() -> !process.isAlive() || output().contains("lists every token"));
        return printed("API +(http://[^/]+)");
    }

    String printed(String pattern) throws IOException {
        Matcher found = Pattern.compile(pattern).matcher(output());
        assertThat(found.find()).as("%s in:%n%s", pattern, output()).isTrue();
        return found.group(1);
    }

    String output() throws IOException {
        return new String(Files.readAllBytes(log), UTF_8);
    }

    int exitCode() throws InterruptedException {
        assertThat(process.waitFor(LIMIT.toSeconds(), TimeUnit.SECONDS)).isTrue();
        return process.exitValue();
    }

    void kill() throws InterruptedException {
        process.destroyForcibly();
        exitCode();
    }

    void stop() throws InterruptedException {
        process.destroy();
        exitCode();
    }
}
