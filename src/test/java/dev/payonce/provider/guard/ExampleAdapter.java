package dev.payonce.provider.guard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.provider.contract.SimulatedProvider;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import org.springframework.util.FileSystemUtils;

/** Builds examples/adapter, once, with the JDK's own tools. None of it is on the tests' class path. */
final class ExampleAdapter {

    static final Path SOURCES = Path.of("examples/adapter");

    private static final Path BUILD = Path.of("target/example-adapter");
    private static final Path JAR = build();

    private ExampleAdapter() {}

    /** Alone in its folder. */
    static Path jar() {
        return JAR;
    }

    static SimulatedProvider fake() {
        try {
            var classes = new URL[] {BUILD.resolve("test").toUri().toURL()};
            return new URLClassLoader(classes, ExampleAdapter.class.getClassLoader())
                    .loadClass("com.example.acme.FakeAcme")
                    .asSubclass(SimulatedProvider.class)
                    .getConstructor()
                    .newInstance();
        } catch (IOException | ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    static void run(String tool, String... arguments) {
        var output = new StringWriter();
        var writer = new PrintWriter(output, true);
        assertThat(ToolProvider.findFirst(tool).orElseThrow().run(writer, writer, arguments))
                .as("%s", output)
                .isZero();
    }

    private static Path build() {
        try {
            FileSystemUtils.deleteRecursively(BUILD);
            Path jar = Files.createDirectories(BUILD.resolve("adapters")).resolve("acme-adapter.jar");
            compile("main");
            compile("test");
            String resources = SOURCES.resolve("src/main/resources").toString();
            run("jar", "-cf", jar.toString(), "-C", BUILD.resolve("main").toString(), ".", "-C", resources, ".");
            return jar;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void compile(String part) throws IOException {
        var arguments = new ArrayList<>(List.of("-proc:none", "-cp", System.getProperty("java.class.path")));
        arguments.addAll(List.of("-d", BUILD.resolve(part).toString()));
        try (var files = Files.walk(SOURCES.resolve("src/" + part + "/java"))) {
            files.filter(Files::isRegularFile).map(Path::toString).forEach(arguments::add);
        }
        run("javac", arguments.toArray(String[]::new));
    }
}
