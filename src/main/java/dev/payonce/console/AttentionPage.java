package dev.payonce.console;

import dev.payonce.operation.Operation;
import dev.payonce.operation.store.Operations;
import dev.payonce.operation.store.PaymentSearch;
import dev.payonce.web.Page;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;

/** The operations that wait for a person. */
@Controller
final class AttentionPage {

    private final PaymentSearch payments;
    private final Operations operations;

    AttentionPage(PaymentSearch payments, Operations operations) {
        this.payments = payments;
        this.operations = operations;
    }

    @GetMapping("/console/attention")
    String show(@RequestParam(required = false) @Nullable String cursor, Model page) {
        var criteria = new PaymentSearch.Criteria(null, null, null, null, true, null);
        Page<Operation> found = payments.find(criteria, cursor, SearchPage.PAGE_SIZE);
        List<StuckOperation> queue = found.data().stream()
                .flatMap(payment -> Stream.concat(Stream.of(payment), operations.followUps(payment.id()).stream()))
                .filter(operation -> operation.state().attention() != null)
                .map(StuckOperation::of)
                .toList();
        page.addAttribute("queue", queue)
                .addAttribute("firstPage", cursor == null ? null : "/console/attention")
                .addAttribute(
                        "nextPage",
                        found.nextCursor() == null ? null : "/console/attention?cursor=" + found.nextCursor());
        return "console/attention";
    }
}
