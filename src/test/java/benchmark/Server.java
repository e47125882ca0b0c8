package benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.payonce.testing.Ports;
import java.io.IOException;
import java.net.InetAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A JVM under test. */
final class Server implements AutoCloseable {

    static final String API_KEY = "sk_benchmark_0123456789";
    static final String PASSWORD = "benchmark-password";
    static final String AS_CLIENT = "Authorization: Bearer " + API_KEY + "\r\n";
    static final String AS_OPERATOR = "Authorization: Basic "
            + Base64.getEncoder().encodeToString(("admin:" + PASSWORD).getBytes(UTF_8)) + "\r\n";

    private static final Path TOOLS = Path.of(System.getProperty("java.home"), "bin");

    private final int port = Ports.free();
    private final Process process;
    private final Path log;

    Server(List<String> arguments, Path log) throws IOException {
        var command = new ArrayList<>(List.of(TOOLS.resolve("java").toString(), "-XX:+ExitOnOutOfMemoryError"));
        command.addAll(arguments);
        command.addAll(List.of("--server.address=127.0.0.1", "--server.port=" + port));
        this.log = log;
        this.process = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
    }

    /** Sends a signal such as {@code STOP}, which Java cannot. */
    static void signal(String name, List<ProcessHandle> processes) throws IOException, InterruptedException {
        var command = new ArrayList<>(List.of("sh", "-c", "kill -s \"$0\" \"$@\"", name));
        processes.forEach(process -> command.add(Long.toString(process.pid())));
        new ProcessBuilder(command).start().waitFor();
    }

    void signal(String name) throws IOException, InterruptedException {
        signal(name, List.of(process.toHandle()));
    }

    Server awaitReady() throws InterruptedException {
        for (int tries = 0; tries < 600 && process.isAlive(); tries++) {
            try {
                if (call("GET", "/actuator/health/readiness", "", "").status() == 200) {
                    return this;
                }
            } catch (IOException notListeningYet) {
                // Try again.
            }
            Thread.sleep(200);
        }
        throw new IllegalStateException("It did not start; see " + log);
    }

    URI address(String path) {
        return URI.create("http://127.0.0.1:" + port + path);
    }

    Wire connect() throws IOException {
        return new Wire(new java.net.Socket(InetAddress.getLoopbackAddress(), port));
    }

    Wire.Message call(String method, String path, String headers, String body) throws IOException {
        try (Wire wire = connect()) {
            return wire.exchange(method, path, headers, body);
        }
    }

    String jcmd(String... command) throws IOException {
        var line = new ArrayList<>(List.of(TOOLS.resolve("jcmd").toString(), Long.toString(process.pid())));
        line.addAll(List.of(command));
        return new String(new ProcessBuilder(line).start().getInputStream().readAllBytes(), UTF_8);
    }

    /** What a full collection leaves. */
    long liveHeapMegabytes() throws IOException {
        Matcher total = Pattern.compile("Total\\s+\\d+\\s+(\\d+)").matcher(jcmd("GC.class_histogram"));
        if (!total.find()) {
            throw new IllegalStateException("jcmd gave no histogram");
        }
        return Long.parseLong(total.group(1)) >> 20;
    }

    /** Entries in one of the process's Linux /proc folders: {@code task} for threads, {@code fd} for sockets and files. */
    long count(String folder) throws IOException {
        try (var entries = Files.list(Path.of("/proc", Long.toString(process.pid()), folder))) {
            return entries.count();
        }
    }

    Duration cpu() {
        return process.info().totalCpuDuration().orElseThrow();
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
