package dev.payonce.console;

import dev.payonce.monitoring.FleetMonitor;
import dev.payonce.monitoring.FleetSnapshot;
import dev.payonce.operation.store.Operations;
import java.util.Comparator;
import java.util.List;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;

/** The oldest UNKNOWN operations. A search by status would miss refunds, captures and cancellations. */
@Controller
final class DoubtPage {

    private final FleetMonitor fleet;
    private final Operations operations;

    DoubtPage(FleetMonitor fleet, Operations operations) {
        this.fleet = fleet;
        this.operations = operations;
    }

    @GetMapping("/console/doubt")
    String show(Model page) {
        FleetSnapshot snapshot = fleet.survey();
        List<StuckOperation> queue = snapshot.doubt().keySet().stream()
                .flatMap(provider -> operations.inDoubt(provider, SearchPage.PAGE_SIZE).stream())
                .sorted(Comparator.comparing(row -> row.state().terms().createdAt()))
                .limit(SearchPage.PAGE_SIZE)
                .map(StuckOperation::of)
                .toList();
        page.addAttribute("queue", queue)
                .addAttribute("cut", queue.size() == SearchPage.PAGE_SIZE)
                .addAttribute("total", snapshot.totalDoubt().count());
        return "console/doubt";
    }
}
