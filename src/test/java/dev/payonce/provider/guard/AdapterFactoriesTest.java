package dev.payonce.provider.guard;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.payonce.provider.rest.RestAdapterFactory;
import dev.payonce.provider.spi.Adapter;
import dev.payonce.provider.spi.AdapterFactory;
import dev.payonce.provider.spi.ProviderContext;
import dev.payonce.settings.InvalidSettingException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.mock.env.MockEnvironment;
import org.xml.sax.InputSource;

/** Which provider types {@code payonce.adapter-path} adds. */
class AdapterFactoriesTest {

    @TempDir
    Path folder;

    @Test
    void aJarOrItsFolderAddsItsType() {
        assertThat(types("")).containsExactly("adyen", "rest", "stripe");
        assertThat(types(ExampleAdapter.jar())).containsExactly("acme", "adyen", "rest", "stripe");
        assertThat(types(folder + "," + ExampleAdapter.jar().getParent())).contains("acme");
    }

    @Test
    void aMissingOrDamagedJarStopsTheStart() throws IOException {
        Files.writeString(folder.resolve("half.jar"), "PK");

        assertRefused(folder.resolve("absent.jar"), "absent.jar");
        assertRefused(folder, "half.jar");
    }

    @Test
    void aFactoryThatCannotBeLoadedIsNamed() throws IOException {
        assertRefused(jarNaming("com.example.Absent"), "com.example.Absent");
    }

    @Test
    void noJarTakesOverAType() throws IOException {
        assertRefused(jarNaming(SecondRest.class.getName()), "a second adapter of the type rest");
    }

    @Test
    void theExampleIsBuiltOnThisVersion() throws Exception {
        Path example = ExampleAdapter.SOURCES.resolve("pom.xml");

        assertThat(element(example, "properties/payonce.version")).isEqualTo(element(Path.of("pom.xml"), "version"));
        assertThat(element(example, "parent/version")).isEqualTo(element(Path.of("pom.xml"), "parent/version"));
    }

    private static String element(Path pom, String path) throws Exception {
        String steps = ("project/" + path).replaceAll("[^/]+", "*[local-name()='$0']");
        String text = XPathFactory.newDefaultInstance()
                .newXPath()
                .evaluate(steps, new InputSource(pom.toUri().toString()));
        assertThat(text).isNotEmpty();
        return text;
    }

    private Path jarNaming(String factory) throws IOException {
        Path services = Files.createDirectories(folder.resolve("META-INF/services"));
        Files.writeString(services.resolve(AdapterFactory.class.getName()), factory);
        Path jar = folder.resolve("other.jar");
        ExampleAdapter.run("jar", "-cf", jar.toString(), "-C", folder.toString(), "META-INF");
        return jar;
    }

    private static void assertRefused(Path path, String named) {
        assertThatThrownBy(() -> types(path))
                .isInstanceOf(InvalidSettingException.class)
                .hasMessageStartingWith("payonce.adapter-path ")
                .hasMessageContaining(named);
    }

    private static Set<String> types(Object path) {
        return AdapterFactories.byType(new MockEnvironment().withProperty("payonce.adapter-path", path.toString()))
                .keySet();
    }

    public static final class SecondRest implements AdapterFactory<RestAdapterFactory.Settings> {

        private final RestAdapterFactory first = new RestAdapterFactory();

        @Override
        public String type() {
            return first.type();
        }

        @Override
        public Class<RestAdapterFactory.Settings> settingsType() {
            return first.settingsType();
        }

        @Override
        public Adapter create(RestAdapterFactory.Settings settings, ProviderContext context) {
            return first.create(settings, context);
        }
    }
}
