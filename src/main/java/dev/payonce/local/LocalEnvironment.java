package dev.payonce.local;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.HashMap;
import java.util.List;
import org.springframework.boot.EnvironmentPostProcessor;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.core.env.ConfigurableEnvironment;
import org.springframework.core.env.MapPropertySource;
import org.springframework.web.util.UriComponentsBuilder;

/** Keeps the local profile off the network and away from real data, and works out the URL it will serve on. */
final class LocalEnvironment implements EnvironmentPostProcessor {

    private static final List<String> OTHER_DATABASES =
            List.of("spring.datasource.url", "spring.datasource.hikari.jdbc-url", "spring.flyway.url");

    @Override
    public void postProcessEnvironment(ConfigurableEnvironment environment, SpringApplication application) {
        if (!environment.matchesProfiles("local")) {
            return;
        }
        Binder settings = Binder.get(environment);
        for (String setting : OTHER_DATABASES) {
            if (!settings.bind(setting, String.class).orElse("").isEmpty()) {
                throw new LocalStartException(
                        setting + " is set, but the local profile takes made-up payments and has its own database.",
                        "Unset it (it may come from an environment variable), or start without the local profile.");
            }
        }
        var derived = new HashMap<String, Object>();
        InetAddress address = loopback(settings, "server.address");
        int port = settings.bind("server.port", Integer.class).orElse(8080);
        if (settings.bind("management.server.address", String.class).isBound()) {
            loopback(settings, "management.server.address");
        } else if (settings.bind("management.server.port", Integer.class)
                .map(other -> other == 0 || (other > 0 && other != port))
                .orElse(false)) {
            // On a port of its own, Actuator would listen on every address.
            derived.put("management.server.address", address.getHostAddress());
        }
        // Providers are set up before the server binds, and the sandbox's URL needs the port.
        int known = port == 0 ? freePort(address) : port;
        derived.put("server.port", known);
        derived.put(
                "payonce.local.url",
                UriComponentsBuilder.newInstance()
                        .scheme("http")
                        .host(address.getAddress().length == 4 ? address.getHostAddress() : "[::1]")
                        .port(known)
                        .path(settings.bind("server.servlet.context-path", String.class)
                                .orElse("")
                                .replaceAll("/$", ""))
                        .toUriString());
        environment.getPropertySources().addFirst(new MapPropertySource("local", derived));
    }

    private static InetAddress loopback(Binder settings, String setting) {
        InetAddress address = settings.bind(setting, InetAddress.class).orElse(null);
        if (address == null || !address.isLoopbackAddress()) {
            throw new LocalStartException(
                    setting + " must be a loopback address: the local profile's credentials are public.",
                    "Use 127.0.0.1. To serve other machines, start without the local profile (see docs/settings.md).");
        }
        return address;
    }

    private static int freePort(InetAddress address) {
        try (var socket = new ServerSocket(0, 1, address)) {
            return socket.getLocalPort();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
