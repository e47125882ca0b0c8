package dev.payonce.provider.stripe;

import dev.payonce.provider.contract.FakeServer.Answer;
import dev.payonce.testing.Api;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** An account's balance transactions, as Stripe lists them. */
final class FakeBalance {

    private final List<ObjectNode> transactions = new ArrayList<>();
    private final Map<String, List<ObjectNode>> itemized = new HashMap<>();

    static ObjectNode transaction(String category, long amount, long fee, JsonNode source) {
        return Api.JSON
                .createObjectNode()
                .put("id", Api.token("txn"))
                .put("object", "balance_transaction")
                .put("created", Instant.now().getEpochSecond())
                .put("reporting_category", category)
                .put("currency", "eur")
                .put("amount", amount)
                .put("fee", fee)
                .put("net", amount - fee)
                .putNull("exchange_rate")
                .set("source", source);
    }

    void add(ObjectNode transaction, Instant created) {
        transactions.add(transaction.put("created", created.getEpochSecond()));
    }

    /** From now on the payout can be listed, as all that is on the balance. */
    void itemize(String payout) {
        itemized.put(payout, List.copyOf(transactions));
    }

    Answer list(Map<String, String> params) {
        List<ObjectNode> all = params.containsKey("payout") ? itemized.get(params.get("payout")) : transactions;
        int limit = Integer.parseInt(params.getOrDefault("limit", "10"));
        if (all == null || limit > 100) {
            return StripeBooks.error(400, "invalid_request_error", null);
        }
        long from = Long.parseLong(params.getOrDefault("created[gte]", "0"));
        long to = Long.parseLong(params.getOrDefault("created[lt]", "9999999999"));
        List<ObjectNode> found = all.stream()
                .filter(transaction -> created(transaction) >= from && created(transaction) < to)
                .sorted(Comparator.comparingLong(FakeBalance::created).reversed())
                .toList();
        int start = 1
                + found.stream()
                        .map(each -> each.path("id").asString())
                        .toList()
                        .indexOf(params.getOrDefault("starting_after", ""));
        ObjectNode page =
                Api.JSON.createObjectNode().put("object", "list").put("has_more", found.size() > start + limit);
        boolean expand = "data.source".equals(params.get("expand[0]"));
        found.stream()
                .skip(start)
                .limit(limit)
                .map(each -> expand
                        ? each
                        : each.deepCopy().put("source", each.at("/source/id").stringValue(null)))
                .forEach(page.putArray("data")::add);
        return new Answer(200, page);
    }

    private static long created(ObjectNode transaction) {
        return transaction.path("created").asLong();
    }
}
