package dev.payonce.console;

import dev.payonce.operation.Operation;
import dev.payonce.operation.store.AttentionQueue;
import dev.payonce.web.CsvDownloads;
import dev.payonce.web.CsvDownloads.Column;
import dev.payonce.web.CsvDownloads.Pages;
import dev.payonce.web.Page;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;

/** The operations that wait for a person, as a page and as CSV. */
@Controller
final class AttentionPage {

    private static final List<Column<Operation>> COLUMNS = List.of(
            Column.text("id", Operation::id),
            Column.text("payment_id", row -> row.origin().paymentId()),
            Column.text("type", row -> Formats.kind(row.id()).toLowerCase(Locale.ROOT)),
            Column.text("created_at", row -> row.state().terms().createdAt()),
            Column.text("status", Operation::status),
            Column.text("currency", row -> row.state().terms().amount().code()),
            Column.number("amount", row -> row.state().terms().amount().major()),
            Column.text(
                    "attention", row -> String.valueOf(row.state().attention()).toLowerCase(Locale.ROOT)),
            Column.text("why", row -> StuckOperation.of(row).why()),
            Column.text("client", row -> row.origin().client()),
            Column.text("order_id", row -> row.origin().request().orderId()),
            Column.text("provider", row -> row.state().provider()),
            Column.text("provider_id", row -> row.state().providerId()),
            Column.text("reference", Operation::reference));

    private final AttentionQueue queue;
    private final CsvDownloads downloads;

    AttentionPage(AttentionQueue queue, CsvDownloads downloads) {
        this.queue = queue;
        this.downloads = downloads;
    }

    @GetMapping("/console/attention")
    String show(@RequestParam(required = false) @Nullable String cursor, Model page, HttpServletRequest request) {
        Page<Operation> found = queue.list(cursor, SearchPage.PAGE_SIZE);
        page.addAttribute("queue", found.map(StuckOperation::of).data());
        return Pager.show("console/attention", found, page, request);
    }

    @GetMapping("/console/attention.csv")
    void download(HttpServletResponse response) throws IOException {
        downloads.write("attention.csv", COLUMNS, Pages.of(queue::list), response);
    }
}
