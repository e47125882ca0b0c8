package dev.payonce.provider.stripe;

import com.stripe.param.BalanceTransactionListParams;
import dev.payonce.http.Request;
import dev.payonce.money.Money;
import dev.payonce.provider.spi.ReportListing;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Lists the balance's transactions as the rows of an {@link ItemizedReport}. */
record BalanceTransactions(
        StripeRequests requests, @Nullable Instant start) implements ReportListing {

    @Override
    public List<String> columns() {
        return List.of(
                ItemizedReport.ID,
                BalanceRow.CREATED_UTC,
                ItemizedReport.CATEGORY,
                BalanceRow.CURRENCY,
                ItemizedReport.GROSS,
                BalanceRow.FEE,
                BalanceRow.NET,
                BalanceRow.PAID,
                BalanceRow.PAID_CURRENCY,
                ItemizedReport.SOURCE,
                ItemizedReport.INTENT,
                ItemizedReport.PAYMENT_REFERENCE,
                ItemizedReport.REFUND_REFERENCE,
                ItemizedReport.REVERSAL_OF,
                ItemizedReport.PAYOUT);
    }

    @Override
    public Request period(Instant from, Instant to, @Nullable String cursor) {
        var created = BalanceTransactionListParams.Created.builder()
                .setGte(from.getEpochSecond())
                .setLt(to.getEpochSecond());
        return page(BalanceTransactionListParams.builder().setCreated(created.build()), cursor);
    }

    /** Stripe refuses this until it has itemized the payout. */
    @Override
    public Request payout(String payout, @Nullable String cursor) {
        return page(BalanceTransactionListParams.builder().setPayout(payout), cursor);
    }

    /** A transaction names neither its intent nor any metadata, so its source is expanded. */
    private Request page(BalanceTransactionListParams.Builder params, @Nullable String cursor) {
        params.addExpand("data.source").setLimit(StripeRequests.LARGEST_PAGE).setStartingAfter(cursor);
        return requests.get("/v1/balance_transactions", params.build());
    }

    @Override
    public Page read(String body, @Nullable String payout) {
        JsonNode list = JsonMapper.shared().readTree(body);
        List<JsonNode> data = list.required("data").valueStream().toList();
        List<String> payouts = data.stream()
                .filter(transaction -> text(transaction, "reporting_category").equals("payout"))
                .map(transaction -> transaction.path("source"))
                .filter(source -> source.path("automatic").asBoolean(false))
                .map(source -> text(source, "id"))
                .toList();
        return new Page(
                data.stream().map(transaction -> row(transaction, payout)).toList(),
                payouts,
                list.required("has_more").asBoolean() ? text(data.get(data.size() - 1), "id") : null);
    }

    private static Map<String, String> row(JsonNode transaction, @Nullable String payout) {
        JsonNode source = transaction.path("source");
        String currency = text(transaction, "currency");
        var row = new HashMap<String, String>();
        row.put(ItemizedReport.ID, text(transaction, "id"));
        row.put(
                BalanceRow.CREATED_UTC,
                Instant.ofEpochSecond(transaction.required("created").longValue())
                        .toString());
        row.put(ItemizedReport.CATEGORY, text(transaction, "reporting_category"));
        row.put(BalanceRow.CURRENCY, currency);
        row.put(ItemizedReport.GROSS, major(transaction.required("amount").longValue(), currency));
        row.put(BalanceRow.FEE, major(transaction.required("fee").longValue(), currency));
        row.put(BalanceRow.NET, major(transaction.required("net").longValue(), currency));
        row.put(ItemizedReport.SOURCE, source.isString() ? source.stringValue() : text(source, "id"));
        row.put(ItemizedReport.INTENT, text(source, "payment_intent"));
        row.put(ItemizedReport.PAYOUT, payout == null ? "" : payout);
        String reference = text(source.path("metadata"), MetadataKey.OPERATION.key);
        if (text(source, "object").equals("refund")) {
            row.put(ItemizedReport.REFUND_REFERENCE, reference);
            row.put(ItemizedReport.REVERSAL_OF, text(source.path("metadata"), MetadataKey.REVERSAL.key));
        } else {
            row.put(ItemizedReport.PAYMENT_REFERENCE, reference);
        }
        String paidIn = text(source, "currency");
        if (transaction.hasNonNull("exchange_rate") && !paidIn.isEmpty() && !paidIn.equals(currency)) {
            row.put(BalanceRow.PAID, major(beforeConversion(transaction, source), paidIn));
            row.put(BalanceRow.PAID_CURRENCY, paidIn);
        }
        return row;
    }

    /** The source's own amount, unless the transaction is only a part of it, such as one capture of several. */
    private static long beforeConversion(JsonNode transaction, JsonNode source) {
        double rate = transaction.path("exchange_rate").doubleValue();
        long converted = Math.abs(transaction.path("amount").longValue());
        long whole = source.path(source.has("amount_captured") ? "amount_captured" : "amount")
                .asLong(0);
        boolean isWhole = Math.abs(whole * rate - converted) <= 1 + converted * 1e-5; // the rate is rounded too
        return isWhole ? whole : Math.round(converted / rate);
    }

    /** With a fourth decimal, so that no amount can be taken for thousands. */
    private static String major(long amount, String currency) {
        Money money = StripeAmounts.fromStripe(amount, currency).orElseThrow();
        return money.major().setScale(4).toPlainString();
    }

    private static String text(JsonNode object, String member) {
        return object.path(member).stringValue("");
    }
}
