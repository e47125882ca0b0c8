package dev.payonce.routing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.payonce.access.Client;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import org.springframework.boot.env.YamlPropertySourceLoader;
import org.springframework.core.env.PropertySource;
import org.springframework.core.env.StandardEnvironment;
import org.springframework.core.env.SystemEnvironmentPropertySource;
import org.springframework.core.io.ByteArrayResource;

/** Binds and checks rules as a start does, with no service. The client {@code store} was once called {@code shop}. */
final class RuleFiles {

    static final List<String> PROVIDERS = List.of("acme", "backup", "my-bank");

    private static final Map<String, Client> CLIENTS =
            Map.of("store", new Client("shop", "store", null), "other", new Client("other", "other", null));

    private RuleFiles() {}

    /** Each rule is YAML, without its braces. */
    static PropertySource<?> yaml(String... rules) {
        String text = "payonce.routing.rules: [{" + String.join("}, {", rules) + "}]";
        try {
            return new YamlPropertySourceLoader()
                    .load("file", new ByteArrayResource(text.getBytes(UTF_8)))
                    .get(0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static PropertySource<?> variables(Map<String, Object> variables) {
        return new SystemEnvironmentPropertySource(
                StandardEnvironment.SYSTEM_ENVIRONMENT_PROPERTY_SOURCE_NAME, variables);
    }

    /** A later source overrides an earlier one. */
    static Router router(PropertySource<?>... sources) {
        var environment = new StandardEnvironment();
        List.of(sources).forEach(environment.getPropertySources()::addFirst);
        List<Rule> rules = new RuleReader(PROVIDERS, name -> Optional.ofNullable(CLIENTS.get(name)))
                .read(RoutingSettings.read(environment));
        var rates = new ApprovalRates(new VirtualClock(0));
        return new Router(rules, PROVIDERS, new Ranking(rates, Map.of()), rates, new SplittableRandom(1)::nextDouble);
    }
}
