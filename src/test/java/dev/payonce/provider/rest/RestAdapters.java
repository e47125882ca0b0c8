package dev.payonce.provider.rest;

import dev.payonce.machine.Kind;
import dev.payonce.money.Money;
import dev.payonce.provider.spi.Adapter;
import dev.payonce.provider.spi.Instruction;
import dev.payonce.provider.spi.ProviderSettings;
import dev.payonce.testing.FakeProvider;
import java.time.Clock;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.context.properties.source.MapConfigurationPropertySource;

/** The {@code rest} adapter without a service around it. */
public final class RestAdapters {

    public static final Adapter.Factory FACTORY = new RestAdapter.Type();
    public static final Money AMOUNT = Money.of(1999, "EUR");

    private RestAdapters() {}

    public static ProviderSettings.Named settings(String baseUrl, Duration timeout) {
        var values = Map.of(
                "p.base-url",
                baseUrl,
                "p.api-key",
                FakeProvider.API_KEY,
                "p.idempotent",
                "true",
                "p.timeout",
                timeout.toString());
        return new ProviderSettings.Named(
                "acme",
                new Binder(new MapConfigurationPropertySource(values)).bindOrCreate("p", ProviderSettings.class),
                Clock.systemUTC());
    }

    /** The charge's reference is {@code po_charge}, a refund's {@code po_refund}, and so on. */
    public static Instruction instruction(Kind kind) {
        var charge = new Instruction.Charge(
                "po_charge", null, AMOUNT, "tok_secret", null, "Two \"tickets\"", null, false, true, null);
        return new Instruction(
                kind, "po_" + kind.name().toLowerCase(Locale.ROOT), AMOUNT, null, charge, null, null, false);
    }
}
