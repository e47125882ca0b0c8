package dev.payonce.ops;

import dev.payonce.monitoring.Point;
import dev.payonce.monitoring.ProviderHealth;
import dev.payonce.monitoring.Statistics;
import dev.payonce.operation.store.Operations;
import dev.payonce.ops.Views.Listing;
import dev.payonce.provider.guard.Provider;
import dev.payonce.provider.guard.Providers;
import dev.payonce.web.Members;
import dev.payonce.web.Page;
import dev.payonce.web.Problem;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.parameters.RequestBody;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.time.Duration;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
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
    Listing<ProviderHealth> providers() {
        return new Listing<>(statistics.providers());
    }

    @GetMapping("/{name}")
    ProviderHealth health(@PathVariable String name) {
        return statistics.health(provider(name));
    }

    @GetMapping("/{name}/series")
    Listing<Point> series(@PathVariable String name, @RequestParam(defaultValue = "15") int minutes) {
        if (minutes < 1 || minutes > MAX_MINUTES) {
            throw Problem.invalid("minutes", "must be a whole number from 1 to " + MAX_MINUTES);
        }
        return new Listing<>(statistics.series(provider(name).name(), Duration.ofMinutes(minutes)));
    }

    @GetMapping("/{name}/in-doubt")
    Listing<Views.InDoubt> inDoubt(@PathVariable String name) {
        return new Listing<>(operations.inDoubt(provider(name).name(), Page.MAX_LIMIT).stream()
                .map(Views.InDoubt::of)
                .toList());
    }

    @PostMapping("/{name}/pause")
    @RequestBody(
            required = true,
            content = @Content(mediaType = "application/json", schema = @Schema(implementation = Views.Why.class)))
    ProviderHealth pause(@PathVariable String name, HttpServletRequest request) throws IOException {
        interventions.pause(name, Bodies.audit(Members.of(request), request));
        return health(name);
    }

    @PostMapping("/{name}/resume")
    @RequestBody(
            required = true,
            content = @Content(mediaType = "application/json", schema = @Schema(implementation = Views.Why.class)))
    ProviderHealth resume(@PathVariable String name, HttpServletRequest request) throws IOException {
        interventions.resume(name, Bodies.audit(Members.of(request), request));
        return health(name);
    }

    private Provider provider(String name) {
        return providers.find(name).orElseThrow(() -> Problem.notFound("provider"));
    }
}
