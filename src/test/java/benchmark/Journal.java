package benchmark;

import com.google.errorprone.annotations.FormatMethod;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What happened in a run, in a file: a line for each call and webhook, with its time and token, and all that was printed. */
final class Journal implements AutoCloseable {

    private final long start = System.nanoTime();
    private final Path file;
    private final PrintWriter lines;

    Journal(Path file) throws IOException {
        this.file = file;
        this.lines = new PrintWriter(Files.newBufferedWriter(file));
    }

    void note(String token, String text) {
        lines.println(Instant.now() + " " + token + " " + text);
    }

    /** Prints it too. */
    @FormatMethod
    void report(String format, Object... values) {
        String text = format.formatted(values);
        Benchmark.print("%5d s  %s", Duration.ofNanos(System.nanoTime() - start).toSeconds(), text);
        note("-", text);
        lines.flush();
    }

    Map<String, List<String>> linesOf(Set<String> tokens) throws IOException {
        lines.flush();
        try (Stream<String> all = Files.lines(file)) {
            return all.filter(line -> tokens.contains(tokenIn(line))).collect(Collectors.groupingBy(Journal::tokenIn));
        }
    }

    @Override
    public void close() {
        lines.close();
    }

    private static String tokenIn(String line) {
        String[] words = line.split(" ", 3);
        return words.length == 3 ? words[1] : "";
    }
}
