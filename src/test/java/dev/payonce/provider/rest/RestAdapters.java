package dev.payonce.provider.rest;

import dev.payonce.machine.Kind;
import dev.payonce.money.Money;
import dev.payonce.provider.spi.Checkout;
import dev.payonce.provider.spi.Instruction;
import dev.payonce.testing.FakeProvider;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;

/** The {@code rest} adapter without a service around it. */
public final class RestAdapters {

    public static final Money AMOUNT = Money.of(1999, "EUR");

    private RestAdapters() {}

    public static Map<String, String> settings(String baseUrl, Duration timeout) {
        return Map.of(
                "type",
                "rest",
                "base-url",
                baseUrl,
                "api-key",
                FakeProvider.API_KEY,
                "idempotent",
                "true",
                "timeout",
                timeout.toString());
    }

    /** The charge's reference is {@code po_charge}, a refund's {@code po_refund}, and so on. */
    public static Instruction instruction(Kind kind) {
        var charge = new Instruction.Charge(
                "po_charge",
                null,
                AMOUNT,
                "tok_secret",
                null,
                "Two \"tickets\"",
                null,
                false,
                true,
                null,
                Checkout.PLAIN);
        return new Instruction(
                kind,
                "po_" + kind.name().toLowerCase(Locale.ROOT),
                AMOUNT,
                null,
                charge,
                null,
                null,
                null,
                false,
                false);
    }
}
