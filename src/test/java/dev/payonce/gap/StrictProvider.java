package dev.payonce.gap;

import dev.payonce.testing.Api;
import dev.payonce.testing.FakeProvider;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import tools.jackson.databind.node.ObjectNode;

/** A provider that is not idempotent: it moves money for every request, whatever its reference. */
final class StrictProvider implements AutoCloseable {

    final FakeProvider provider = new FakeProvider("strict");

    private final List<FakeProvider.Call> executed = new CopyOnWriteArrayList<>();

    StrictProvider() {
        for (String kind : List.of("charge", "refunds", "revert")) {
            provider.on("*", kind, call -> {
                executed.add(call);
                call.answer();
            });
        }
    }

    /** The calls that moved money for a token, as in {@code [charge, refunds]}. */
    List<String> movements(String token) {
        return executed.stream()
                .filter(call -> call.token.equals(token))
                .map(call -> call.kind)
                .toList();
    }

    /** Sends the webhook of a token's refund, with the optional members. */
    Api.Reply notifyRefund(Api api, String token) {
        ObjectNode refund = provider.entry(token, "refunds").deepCopy().put("kind", "refund");
        return provider.notify(
                api, refund.set("charge", provider.entry(token, "charge").get("reference")));
    }

    @Override
    public void close() {
        provider.close();
    }
}
