package dev.payonce.settlement;

import static java.util.Objects.requireNonNullElse;

import dev.payonce.operation.store.PaymentSearch.Criteria;
import dev.payonce.settlement.Movements.Movement;
import dev.payonce.web.CsvDownloads;
import dev.payonce.web.CsvDownloads.Column;
import dev.payonce.web.Problem;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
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

    private static final Instant LATEST = Instant.parse("9999-12-31T00:00:00Z");

    private final Movements movements;
    private final CsvDownloads downloads;

    /** From one time up to, and not including, another. An empty provider or client is any. */
    public record Selection(Instant from, Instant to, String provider, String client) {

        /** From query parameters, each of which may be absent. Throws a 400 that names a wrong one. */
        public static Selection of(
                @Nullable String from, @Nullable String to, @Nullable String provider, @Nullable String client) {
            var selection = new Selection(
                    from == null || from.isBlank() ? Instant.EPOCH : time("from", from, 0),
                    to == null || to.isBlank() ? LATEST : time("to", to, 1),
                    requireNonNullElse(Criteria.text("provider", provider), ""),
                    requireNonNullElse(Criteria.text("client", client), ""));
            if (!selection.from.isBefore(selection.to)) {
                throw Problem.invalid("to", "must be after from");
            }
            return selection;
        }

        /** A date stands for the start of that day in UTC, moved on by {@code days}. */
        private static Instant time(String name, String text, int days) {
            // An offset's plus sign that was not escaped arrives as a space.
            String value = text.strip().replaceFirst(" (?=\\d\\d:\\d\\d$)", "+");
            try {
                if (value.matches("\\d{4}-.*")) {
                    return value.contains("T")
                            ? OffsetDateTime.parse(value).toInstant().truncatedTo(ChronoUnit.MICROS)
                            : LocalDate.parse(value)
                                    .plusDays(days)
                                    .atStartOfDay()
                                    .toInstant(ZoneOffset.UTC);
                }
            } catch (DateTimeParseException e) {
                // It is refused below.
            }
            throw Problem.invalid(name, "must be a date such as 2026-03-31, or a time such as 2026-03-31T22:00:00Z");
        }
    }

    TransactionsExport(Movements movements, CsvDownloads downloads) {
        this.movements = movements;
        this.downloads = downloads;
    }

    public void write(Selection selection, HttpServletResponse response) throws IOException {
        downloads.write("transactions.csv", COLUMNS, pages -> movements.forEachPage(selection, pages), response);
    }

    private static @Nullable BigDecimal settled(@Nullable BigDecimal major, Movement row) {
        return major == null || row.settlementCurrency() == null ? null : Cells.exact(major, row.settlementCurrency());
    }
}
