package dev.payonce.ops;

import dev.payonce.monitoring.Point;
import dev.payonce.monitoring.ProviderHealth;
import dev.payonce.monitoring.Statistics;
import dev.payonce.operation.store.Operations;
import dev.payonce.provider.guard.Provider;
import dev.payonce.provider.guard.Providers;
import dev.payonce.web.Page;
import dev.payonce.web.Problem;
import io.swagger.v3.oas.annotations.Operation;
import java.security.Principal;
import java.time.Duration;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** Providers' health, and their pauses. */
@RestController
@RequestMapping("/v1/ops/providers")
class OpsProviderController {

    private static final int MAX_MINUTES = 60;

    private final Providers providers;
    private final Statistics statistics;
    private final Operations operations;
    private final Interventions interventions;

    OpsProviderController(
            Providers providers, Statistics statistics, Operations operations, Interventions interventions) {
        this.providers = providers;
        this.statistics = statistics;
        this.operations = operations;
        this.interventions = interventions;
    }

    @GetMapping
    @Operation(summary = "List the providers' health")
    Listing<ProviderHealth> listProviders() {
        return new Listing<>(statistics.providers());
    }

    @GetMapping("/{name}")
    @Operation(summary = "Read a provider's health")
    ProviderHealth getProvider(@PathVariable String name) {
        return statistics.health(provider(name));
    }

    @GetMapping("/{name}/series")
    @Operation(summary = "Read a provider's recent traffic over time")
    Listing<Point> getProviderSeries(@PathVariable String name, @RequestParam(defaultValue = "15") int minutes) {
        if (minutes < 1 || minutes > MAX_MINUTES) {
            throw Problem.invalid("minutes", "must be a whole number from 1 to " + MAX_MINUTES);
        }
        return new Listing<>(statistics.series(provider(name).name(), Duration.ofMinutes(minutes)));
    }

    @GetMapping("/{name}/in-doubt")
    @Operation(summary = "List a provider's `UNKNOWN` operations of every kind, oldest first")
    Listing<InDoubt> listInDoubt(@PathVariable String name) {
        return new Listing<>(operations.inDoubt(provider(name).name(), Page.MAX_LIMIT).stream()
                .map(InDoubt::of)
                .toList());
    }

    @PostMapping("/{name}/pause")
    @Operation(summary = "Stop new charges on every instance")
    ProviderHealth pauseProvider(@PathVariable String name, @RequestBody ActionRequest body, Principal operator) {
        interventions.pause(name, body.audit(operator));
        return getProvider(name);
    }

    @PostMapping("/{name}/resume")
    @Operation(summary = "Restart new charges")
    ProviderHealth resumeProvider(@PathVariable String name, @RequestBody ActionRequest body, Principal operator) {
        interventions.resume(name, body.audit(operator));
        return getProvider(name);
    }

    private Provider provider(String name) {
        return providers.find(name).orElseThrow(() -> Problem.notFound("provider"));
    }
}
