package dev.payonce.ops;

import dev.payonce.routing.RoutingOverview;
import io.swagger.v3.oas.annotations.Operation;
import java.util.List;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/** Where routed payments go. */
@RestController
class OpsRoutingController {

    private final RoutingOverview overview;

    record RoutingSummary(List<RoutingOverview.RuleInWords> rules, List<RoutingOverview.ProviderFigures> providers) {}

    OpsRoutingController(RoutingOverview overview) {
        this.overview = overview;
    }

    @GetMapping("/v1/ops/routing")
    @Operation(summary = "Read the routing rules, and each provider's share of the last hour")
    RoutingSummary getRouting() {
        return new RoutingSummary(overview.rules(), overview.providers());
    }
}
