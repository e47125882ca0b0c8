package dev.payonce.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.QuoteStrategies;
import dev.payonce.money.Money;
import dev.payonce.operation.Operation;
import dev.payonce.operation.OperationId;
import dev.payonce.operation.store.PaymentSearch;
import dev.payonce.ops.AttentionItem;
import dev.payonce.ops.AttentionItems;
import dev.payonce.resource.Resource.Payment;
import dev.payonce.web.Page;
import dev.payonce.web.Problem;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import tools.jackson.databind.json.JsonMapper;

/** A search as CSV. It is read a page at a time, so neither memory nor a connection is held for its length. */
@Controller
final class CsvExport {

    static final String PATH = "/console/payments.csv";

    private static final int PAGE_SIZE = 500;

    /** Exports share the connection pool with payments. */
    private static final int MOST_AT_ONCE = 2;

    /** Where a spreadsheet could start a formula. One that splits at semicolons or tabs ignores our quotes. */
    private static final Pattern FORMULA =
            Pattern.compile("(?:^|(?<=[;\\t\\r\\n]))(?=[\\s\\h\"]*+[=+\\-@\uff1d\uff0b\uff0d\uff20])");

    private record Column(String name, Function<Line, @Nullable Object> value) {}

    private record Line(
            Operation stored, Payment payment, @Nullable AttentionItem attention) {

        String major(long minor) {
            return Money.of(minor, payment.currency()).major().toPlainString();
        }
    }

    private static final List<Column> COLUMNS = List.of(
            new Column("id", line -> line.payment.id()),
            new Column("created_at", line -> line.payment.createdAt()),
            new Column("updated_at", line -> line.payment.updatedAt()),
            new Column("status", line -> line.payment.status()),
            new Column("currency", line -> line.payment.currency()),
            new Column("amount", line -> line.major(line.payment.amount())),
            new Column("captured", line -> line.major(line.payment.amountCaptured())),
            new Column("refunded", line -> line.major(line.payment.amountRefunded())),
            new Column("client", line -> line.stored.origin().client()),
            new Column("order_id", line -> line.payment.orderId()),
            new Column("provider", line -> line.payment.provider()),
            new Column("provider_id", line -> line.payment.providerId()),
            new Column("reference", line -> line.stored.reference()),
            new Column(
                    "failure",
                    line -> line.payment.failure() == null
                            ? null
                            : line.payment.failure().code()),
            new Column(
                    "contradiction",
                    line -> line.payment.contradiction() == null
                            ? null
                            : line.payment.contradiction().code()),
            new Column("attention", line -> line.attention == null ? null : line.attention.code()),
            new Column("description", line -> line.payment.description()),
            new Column("metadata", line -> JsonMapper.shared().writeValueAsString(line.payment.metadata())));

    private final PaymentSearch payments;
    private final AttentionItems attentionItems;
    private final Semaphore running = new Semaphore(MOST_AT_ONCE);

    CsvExport(PaymentSearch payments, AttentionItems attentionItems) {
        this.payments = payments;
        this.attentionItems = attentionItems;
    }

    /** The text with an apostrophe before whatever could run as a formula. */
    static String escapeFormulas(String text) {
        return FORMULA.matcher(text).replaceAll("'");
    }

    @GetMapping(PATH)
    void download(SearchForm search, HttpServletResponse response) throws IOException {
        if (!running.tryAcquire()) {
            throw Problem.overloaded(MOST_AT_ONCE + " exports are already running on this instance.");
        }
        try {
            write(search.criteria(), response);
        } catch (RuntimeException e) {
            if (!response.isCommitted()) {
                response.reset(); // so that the error can be a page
            }
            throw e;
        } finally {
            running.release();
        }
    }

    private void write(PaymentSearch.Criteria criteria, HttpServletResponse response) throws IOException {
        Page<Operation> page = payments.find(criteria, null, PAGE_SIZE);
        response.setContentType("text/csv;charset=UTF-8");
        response.setHeader(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=\"payments.csv\"");
        var out = new OutputStreamWriter(response.getOutputStream(), UTF_8);
        out.write('\ufeff'); // without this mark, Excel does not read UTF-8
        // Never closed: after a failure, that would end the download as if it were whole.
        CsvWriter csv =
                CsvWriter.builder().quoteStrategy(QuoteStrategies.ALWAYS).build(out);
        csv.writeRecord(COLUMNS.stream().map(Column::name).toList());
        while (true) {
            Map<OperationId, AttentionItem> needAttention = attentionItems.of(page.data());
            for (Operation row : page.data()) {
                csv.writeRecord(cells(new Line(row, Payment.of(row), needAttention.get(row.id()))));
            }
            csv.flush();
            if (page.nextCursor() == null) {
                return;
            }
            page = payments.find(criteria, page.nextCursor(), PAGE_SIZE);
        }
    }

    private static List<String> cells(Line line) {
        return COLUMNS.stream()
                .map(column -> escapeFormulas(Objects.toString(column.value().apply(line), "")))
                .toList();
    }
}
