package dev.payonce.console;

import dev.payonce.dispute.DisputeQueue;
import dev.payonce.web.Page;
import jakarta.servlet.http.HttpServletRequest;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;

/** The disputes that are not decided yet, by their deadlines. */
@Controller
final class DisputesPage {

    private static final String PATH = "/console/disputes";

    private final DisputeQueue queue;

    DisputesPage(DisputeQueue queue) {
        this.queue = queue;
    }

    @GetMapping(PATH)
    String show(@RequestParam(required = false) @Nullable String cursor, Model page, HttpServletRequest request) {
        Page<DisputeQueue.OperatorDispute> found = queue.list(null, null, cursor, SearchPage.PAGE_SIZE);
        page.addAttribute("disputes", found.data());
        return Pager.show("console/disputes", found, page, request);
    }
}
