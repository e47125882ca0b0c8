package dev.payonce.provider.stripe;

import dev.payonce.http.Exchange;
import dev.payonce.machine.CallType;
import dev.payonce.machine.Kind;
import dev.payonce.machine.Revert;
import dev.payonce.money.Money;
import dev.payonce.provider.guard.TestAdapters;
import dev.payonce.provider.spi.Adapter;
import dev.payonce.provider.spi.Checkout;
import dev.payonce.provider.spi.Fact;
import dev.payonce.provider.spi.Instruction;
import dev.payonce.testing.Api;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.springframework.http.HttpHeaders;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** For testing the adapter with no service around it. */
final class Samples {

    static final Instant NOW = Instant.parse("2030-01-01T00:00:00Z");
    static final Money AMOUNT = Money.of(1099, "USD");
    static final Adapter STRIPE = adapter(Map.of());

    private Samples() {}

    static Adapter adapter(Map<String, String> overrides) {
        var values = new HashMap<>(Map.of("api-key", FakeStripe.API_KEY, "webhook-secrets", FakeStripe.SECRET));
        values.putAll(overrides);
        values.put("type", "stripe");
        return TestAdapters.create("stripe", values, Clock.fixed(NOW, ZoneOffset.UTC));
    }

    /** An operation with the reference {@code ours}, on this intent. */
    static Instruction instruction(Kind kind, String intent) {
        var charge = new Instruction.Charge(
                "ours", intent, AMOUNT, "pm_1", null, null, null, false, true, null, Checkout.PLAIN);
        return new Instruction(
                kind, "ours", AMOUNT, kind == Kind.CHARGE ? intent : null, charge, null, null, null, false, false);
    }

    static Instruction reverting(Instruction instruction, CallType type, int round) {
        var revert =
                new Revert(Revert.Cause.TIMEOUT, type, Revert.Phase.SENDING, round, 1, NOW, true, false, null, null);
        return new Instruction(
                instruction.kind(),
                instruction.reference(),
                instruction.amount(),
                instruction.providerId(),
                instruction.charge(),
                revert,
                null,
                null,
                false,
                true);
    }

    /** Single quotes stand for double ones. Headers come in pairs of name and value. */
    static Exchange.Response response(int status, String body, String... headers) {
        var all = new HttpHeaders();
        for (int i = 0; i < headers.length; i += 2) {
            all.add(headers[i], headers[i + 1]);
        }
        return new Exchange.Response(status, all, body.replace('\'', '"'), null);
    }

    static ObjectNode json(String singleQuoted) {
        return (ObjectNode) Api.JSON.readTree(singleQuoted.replace('\'', '"'));
    }

    static ObjectNode event(String type, JsonNode object) {
        ObjectNode event = json("{'id': 'evt_1', 'object': 'event', 'livemode': false}")
                .put("api_version", com.stripe.Stripe.API_VERSION)
                .put("type", type);
        event.putObject("data").set("object", object);
        return event;
    }

    static List<Fact> hear(Object event) {
        return hear(STRIPE, event.toString(), FakeStripe.signature(FakeStripe.SECRET, NOW, event.toString()));
    }

    static List<Fact> hear(Adapter adapter, String body, String signature) {
        var headers = new HttpHeaders();
        if (signature != null) {
            headers.add("Stripe-Signature", signature);
        }
        return adapter.webhook(headers, body);
    }
}
