package dev.payonce.local.sandbox;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.context.annotation.Profile;
import org.springframework.core.env.Environment;
import org.springframework.stereotype.Component;

/** The sandbox's accounts. Each takes its API key and webhook secret from the provider of the same name. */
@Component
@Profile("local")
final class Accounts {

    private final Map<String, Settings> settings;

    record Settings(
            String apiKey,
            @DefaultValue List<String> webhookSecrets,
            @DefaultValue("10s") Duration timeout) {}

    Accounts(Environment environment) {
        Binder binder = Binder.get(environment);
        settings = List.of("sandbox", "sandbox-backup").stream()
                .collect(Collectors.toMap(
                        Function.identity(), name -> binder.bindOrCreate("payonce.providers." + name, Settings.class)));
    }

    Optional<String> authorizedBy(String header) {
        return settings.keySet().stream()
                .filter(name -> header.equals("Bearer " + settings(name).apiKey()))
                .findFirst();
    }

    Settings settings(String account) {
        return requireNonNull(settings.get(account));
    }
}
