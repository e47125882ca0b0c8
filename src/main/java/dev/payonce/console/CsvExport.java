package dev.payonce.console;

import dev.payonce.money.Money;
import dev.payonce.operation.Operation;
import dev.payonce.operation.OperationId;
import dev.payonce.operation.store.PaymentSearch;
import dev.payonce.ops.AttentionItem;
import dev.payonce.ops.AttentionItems;
import dev.payonce.resource.Resource.Payment;
import dev.payonce.web.CsvDownloads;
import dev.payonce.web.CsvDownloads.Column;
import dev.payonce.web.CsvDownloads.Pages;
import dev.payonce.web.Page;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import tools.jackson.databind.json.JsonMapper;

/** A search as CSV. It is read a page at a time, so neither memory nor a connection is held for its length. */
@Controller
final class CsvExport {

    private record Line(
            Operation stored, Payment payment, @Nullable AttentionItem attention) {

        BigDecimal major(long minor) {
            return Money.of(minor, payment.currency()).major();
        }
    }

    private static final List<Column<Line>> COLUMNS = List.of(
            Column.text("id", line -> line.payment.id()),
            Column.text("created_at", line -> line.payment.createdAt()),
            Column.text("updated_at", line -> line.payment.updatedAt()),
            Column.text("status", line -> line.payment.status()),
            Column.text("currency", line -> line.payment.currency()),
            Column.number("amount", line -> line.major(line.payment.amount())),
            Column.number("captured", line -> line.major(line.payment.amountCaptured())),
            Column.number("refunded", line -> line.major(line.payment.amountRefunded())),
            Column.text("client", line -> line.stored.origin().client()),
            Column.text("order_id", line -> line.payment.orderId()),
            Column.text("provider", line -> line.payment.provider()),
            Column.text("provider_id", line -> line.payment.providerId()),
            Column.text("reference", line -> line.stored.reference()),
            Column.text(
                    "failure",
                    line -> line.payment.failure() == null
                            ? null
                            : line.payment.failure().code()),
            Column.text(
                    "contradiction",
                    line -> line.payment.contradiction() == null
                            ? null
                            : line.payment.contradiction().code()),
            Column.text("attention", line -> line.attention == null ? null : line.attention.code()),
            Column.text("description", line -> line.payment.description()),
            Column.text("metadata", line -> JsonMapper.shared().writeValueAsString(line.payment.metadata())),
            Column.text("attention_operation", line -> line.attention == null ? null : line.attention.operation()),
            Column.number("disputed", line -> line.major(line.payment.amountDisputed())),
            Column.text(
                    "aftermath",
                    line -> Objects.toString(Aftermath.of(line.stored), "").toLowerCase(Locale.ROOT)));

    private final PaymentSearch payments;
    private final AttentionItems attentionItems;
    private final CsvDownloads downloads;

    CsvExport(PaymentSearch payments, AttentionItems attentionItems, CsvDownloads downloads) {
        this.payments = payments;
        this.attentionItems = attentionItems;
        this.downloads = downloads;
    }

    @GetMapping("/console/payments.csv")
    void download(SearchForm search, HttpServletResponse response) throws IOException {
        PaymentSearch.Criteria criteria = search.criteria();
        downloads.write(
                search.fileName(),
                COLUMNS,
                Pages.of((cursor, size) -> lines(payments.find(criteria, cursor, size))),
                response);
    }

    private Page<Line> lines(Page<Operation> page) {
        Map<OperationId, AttentionItem> needAttention = attentionItems.of(page.data());
        return page.map(row -> new Line(row, Payment.of(row), needAttention.get(row.id())));
    }
}
