package dev.payonce.provider.guard;

import dev.payonce.provider.spi.AdapterFactory;
import dev.payonce.settings.InvalidSettingException;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.TreeMap;
import java.util.jar.JarFile;
import org.springframework.boot.context.properties.bind.Bindable;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.core.env.Environment;

/** Finds the provider types: those built in, and those in the jars of {@code payonce.adapter-path}. */
final class AdapterFactories {

    static final String PATH = "payonce.adapter-path";

    private AdapterFactories() {}

    static Map<String, AdapterFactory<?>> byType(Environment environment) {
        // Payonce's own classes and resources come first, so that no jar replaces a library or a default by accident.
        var loader = new URLClassLoader("adapters", jars(environment), AdapterFactory.class.getClassLoader());
        Map<String, AdapterFactory<?>> factories = new TreeMap<>();
        try {
            for (AdapterFactory<?> factory : ServiceLoader.load(AdapterFactory.class, loader)) {
                InvalidSettingException.check(
                        factories.put(factory.type(), factory) == null,
                        PATH,
                        "has a second adapter of the type " + factory.type() + ": "
                                + factory.getClass().getName());
            }
        } catch (ServiceConfigurationError | LinkageError e) {
            throw new InvalidSettingException(
                    PATH,
                    "has an adapter that cannot be loaded: " + e + (e.getCause() == null ? "" : ": " + e.getCause()));
        }
        return factories;
    }

    private static URL[] jars(Environment environment) {
        var urls = new ArrayList<URL>();
        for (String entry : Binder.get(environment)
                .bind(PATH, Bindable.listOf(String.class))
                .orElseGet(List::of)) {
            Path current = Path.of(entry);
            try {
                for (Path jar : jarsAt(current)) {
                    current = jar;
                    // The class loader would skip a damaged jar in silence.
                    new JarFile(jar.toFile()).close();
                    urls.add(jar.toUri().toURL());
                }
            } catch (IOException e) {
                throw new InvalidSettingException(
                        PATH, "must list readable jars, or folders of them, and " + current + " is neither");
            }
        }
        return urls.toArray(URL[]::new);
    }

    private static List<Path> jarsAt(Path path) throws IOException {
        if (!Files.isDirectory(path)) {
            return List.of(path);
        }
        try (var files = Files.list(path)) {
            return files.filter(file -> file.toString().endsWith(".jar"))
                    .sorted()
                    .toList();
        }
    }
}
