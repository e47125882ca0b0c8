package dev.payonce.monitoring;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.awaitility.Awaitility.await;

import dev.payonce.Payonce;
import dev.payonce.testing.Api;
import dev.payonce.testing.Settings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** The service in a JVM of its own. Services in one JVM share its logging, so only this shows what one really prints. */
final class ServiceProcess implements AutoCloseable {

    private static final Pattern PORT = Pattern.compile("Tomcat started on port (\\d+)");

    private final Path output;
    private final Process process;

    ServiceProcess(Settings settings, Path output) throws IOException {
        var command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx400m",
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                Payonce.class.getName()));
        command.addAll(settings.arguments());
        var builder = new ProcessBuilder(command)
                .redirectOutput(output.toFile())
                .redirectError(Path.of(output + ".err").toFile());
        builder.environment().put("CLASSPATH", System.getProperty("java.class.path"));
        this.output = output;
        this.process = builder.start();
    }

    Api awaitStart() {
        await().atMost(Duration.ofMinutes(3)).until(() -> !process.isAlive() || log().contains("Started Payonce"));
        return PORT.matcher(log())
                .results()
                .map(port -> new Api(Integer.parseInt(port.group(1))))
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("The service did not start; see " + output));
    }

    /** The whole lines printed so far. */
    String log() {
        try {
            String text = new String(Files.readAllBytes(output), UTF_8);
            return text.substring(0, text.lastIndexOf('\n') + 1);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
