package dev.payonce.settlement;

import static java.util.Objects.requireNonNullElse;

import dev.payonce.access.Clients;
import dev.payonce.settlement.Movements.Movement;
import dev.payonce.web.CsvDownloads;
import dev.payonce.web.CsvDownloads.Column;
import dev.payonce.web.Period;
import dev.payonce.web.Texts;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** A period's movements of money as CSV. */
@Component
public final class TransactionsExport {

    private static final List<Column<Movement>> COLUMNS = List.of(
            Column.text("id", Movement::id),
            Column.text("payment_id", Movement::paymentId),
            Column.text("operation_id", Movement::subjectId),
            Column.text("type", Movement::type),
            Column.number("amount", row -> row.amount().major()),
            Column.text("currency", row -> row.amount().code()),
            Column.text("completed_at", Movement::at),
            Column.text("client", Movement::client),
            Column.text("provider", Movement::provider),
            Column.text("provider_id", Movement::providerId),
            Column.text("reference", Movement::reference),
            Column.text("order_id", Movement::orderId),
            Column.number("fee", row -> settled(row.fee(), row)),
            Column.number("net", row -> settled(row.net(), row)),
            Column.text("settlement_currency", Movement::settlementCurrency),
            Column.text("payout", Movement::payout));

    private final Movements movements;
    private final CsvDownloads downloads;
    private final Clients clients;

    /** From one time up to, and not including, another. An empty provider or client is any. */
    public record Selection(Instant from, Instant to, String provider, String client) {

        /** From query parameters, each of which may be absent. Throws a 400 that names a wrong one. */
        public static Selection of(
                @Nullable String from, @Nullable String to, @Nullable String provider, @Nullable String client) {
            var period = Period.of(from, to);
            return new Selection(
                    period.from(),
                    period.to(),
                    requireNonNullElse(Texts.parameter("provider", provider), ""),
                    requireNonNullElse(Texts.parameter("client", client), ""));
        }
    }

    TransactionsExport(Movements movements, CsvDownloads downloads, Clients clients) {
        this.movements = movements;
        this.downloads = downloads;
        this.clients = clients;
    }

    public void write(Selection selection, HttpServletResponse response) throws IOException {
        String period = new Period(selection.from, selection.to).label();
        var stored =
                new Selection(selection.from, selection.to, selection.provider, clients.storedName(selection.client));
        downloads.write(
                CsvDownloads.fileName("transactions", selection.client, selection.provider, period),
                COLUMNS,
                pages -> movements.forEachPage(stored, pages),
                response);
    }

    private static @Nullable BigDecimal settled(@Nullable BigDecimal major, Movement row) {
        return major == null || row.settlementCurrency() == null ? null : Cells.exact(major, row.settlementCurrency());
    }
}
