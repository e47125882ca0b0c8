package dev.payonce.routing;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.toMap;

import dev.payonce.access.Clients;
import dev.payonce.provider.guard.Provider;
import dev.payonce.provider.guard.Providers;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.env.ConfigurableEnvironment;

/** Builds the router from the settings. It is plain Java, so that the benchmark can run it on a virtual clock. */
@Configuration(proxyBeanMethods = false)
class RoutingSetup {

    @Bean
    ApprovalRates approvalRates(Clock clock) {
        return new ApprovalRates(clock);
    }

    @Bean
    Router router(ConfigurableEnvironment environment, Providers providers, Clients clients, ApprovalRates rates) {
        List<String> names = providers.all().stream()
                .map(Provider::name)
                .sorted(comparing(name -> !name.equals(providers.defaultName())))
                .toList();
        Map<String, Fee> fees = providers.all().stream()
                .collect(toMap(
                        Provider::name,
                        provider ->
                                Fee.read(provider.name(), provider.settings().fee())));
        return new Router(
                new RuleReader(names, clients::find).read(RoutingSettings.read(environment)),
                names,
                new Ranking(rates, fees),
                rates,
                () -> ThreadLocalRandom.current().nextDouble());
    }
}
