package dev.payonce.provider.guard;

import dev.payonce.provider.spi.Adapter;
import java.time.Clock;
import java.util.Map;
import org.springframework.mock.env.MockEnvironment;

/** Makes an adapter from its settings as the service does, for tests that need no service around it. */
public final class TestAdapters {

    private TestAdapters() {}

    /** The settings are those under {@code payonce.providers.<name>}, with {@code type}. */
    public static Adapter create(String name, Map<String, String> settings, Clock clock) {
        return load(name, settings, clock).adapter();
    }

    static AdapterLoader.Loaded load(String name, Map<String, String> settings, Clock clock) {
        var environment = new MockEnvironment();
        settings.forEach((key, value) -> environment.setProperty("payonce.providers." + name + "." + key, value));
        return AdapterLoader.load(environment, clock).get(0);
    }
}
