package dev.payonce.console;

import dev.payonce.money.Money;
import dev.payonce.operation.store.Filter;
import dev.payonce.operation.store.PaymentSearch.Criteria;
import dev.payonce.web.CsvDownloads;
import dev.payonce.web.Period;
import dev.payonce.web.Texts;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.util.StringUtils;
import org.springframework.web.bind.annotation.BindParam;

/** The search form, as it comes in a query string. Unlike the API's, its amount is in major units. */
record SearchForm(
        @Nullable String q,
        @Nullable String from,
        @Nullable String to,
        @Nullable String amount,
        @Nullable String currency,
        @Nullable String status,
        @Nullable String provider,
        @Nullable String client,
        @Nullable String email,
        @BindParam("shopper_id") @Nullable String shopperId,
        @Nullable String last4,
        @Nullable String metadata,
        @BindParam("order_id") @Nullable String orderId,
        @Nullable Boolean attention) {

    /** Throws a 400 that names a field which cannot be read. */
    Criteria criteria() {
        return new Criteria(
                        Texts.parameter("client", client),
                        Texts.parameter("provider", provider),
                        Criteria.status(status),
                        Texts.parameter("order_id", orderId),
                        Boolean.TRUE.equals(attention),
                        Texts.parameter("q", q))
                .during(Period.of(from, to))
                .with(
                        Filter.currency(currency),
                        Filter.email(email),
                        Filter.shopper(Texts.parameter("shopper_id", shopperId)),
                        Filter.last4(last4),
                        Filter.metadata(metadata))
                .with(amountFilters());
    }

    /** Whether a field under "More filters" is filled in. */
    public boolean hasMore() {
        return Boolean.TRUE.equals(attention)
                || Stream.of(provider, client, email, shopperId, last4, metadata, orderId)
                        .anyMatch(StringUtils::hasText);
    }

    String fileName() {
        return CsvDownloads.fileName(
                "payments",
                Boolean.TRUE.equals(attention) ? "attention" : null,
                status,
                client,
                provider,
                Period.of(from, to).label(),
                amount,
                currency,
                q,
                orderId,
                email,
                shopperId,
                last4,
                metadata);
    }

    private Filter[] amountFilters() {
        String text = Texts.parameter("amount", amount);
        if (text == null) {
            return new Filter[0];
        }
        String code = Objects.requireNonNullElse(Texts.parameter("currency", currency), "");
        var typed = TypedAmount.read(text, Money.currencyOf(code).orElse(null));
        return new Filter[] {Filter.majorAmount(typed.major()), Filter.currencies(typed.currencies())};
    }
}
