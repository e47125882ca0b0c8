package dev.payonce.provider.guard;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.Mockito.CALLS_REAL_METHODS;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import dev.payonce.provider.rest.RestAdapters;
import dev.payonce.provider.spi.Adapter;
import dev.payonce.provider.spi.Checkout;
import dev.payonce.provider.spi.Feature;
import dev.payonce.provider.spi.Instruction;
import java.time.Clock;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** What is refused because of an adapter's features or a provider's settings. */
class OfferTest {

    private final Adapter plain = mock(Adapter.class, CALLS_REAL_METHODS);
    private final Adapter withOptions = mock(Adapter.class);

    OfferTest() {
        when(withOptions.features()).thenReturn(Set.of(Feature.OPTIONS));
        when(withOptions.reservedOptions()).thenReturn(Set.of("amount", "metadata.reference"));
    }

    @Test
    void anAdapterThatKnowsNoFeatureIsNotAskedForOne() {
        var checkout = new Checkout(2, null, null, Map.of("a", 1), true, null, null, null, Map.of(), true);
        var charge = new Instruction.Charge(
                "r", null, RestAdapters.AMOUNT, null, null, null, null, true, true, null, checkout);

        assertThat(offer(plain, "timeout", "1s").objections(charge))
                .extracting(Adapter.Objection::field)
                .containsExactly("payment_details", "save_payment_method", "capture");
        assertThatThrownBy(() -> offer(plain, "multiple-captures", "true"))
                .hasMessageContaining("acme.multiple-captures does not apply");
        assertThatThrownBy(() -> offer(plain, "allowed-options", "risk"))
                .hasMessageContaining("acme.allowed-options does not apply");
    }

    @Test
    void whatPayonceSetsStaysOutOfReachInsideAnAllowedOption() {
        Offer offer = offer(withOptions, "allowed-options", "metadata");

        assertThat(offer.objections(Map.of("metadata", Map.of("seat", "14C")))).isEmpty();
        assertThat(List.<Map<String, Object>>of(
                        Map.of("metadata", Map.of("reference", "x")),
                        Map.of("metadata.reference", "x"),
                        Map.of("metadata", ""),
                        Map.of("metadata", Map.of()),
                        Map.of("amount", Map.of("value", 1))))
                .allSatisfy(options -> assertThat(offer.objections(options))
                        .extracting(Adapter.Objection::message)
                        .containsExactly("is set by Payonce itself"));
        assertThat(offer.objections(Map.of("metadata_2", 1))).hasSize(1);
        assertThatThrownBy(() -> offer(withOptions, "allowed-options", "amount.value"))
                .hasMessageContaining("must not name amount.value");
    }

    private static Offer offer(Adapter adapter, String setting, String value) {
        var settings = new HashMap<>(RestAdapters.settings("https://pay.example", Duration.ofSeconds(1)));
        settings.put(setting, value);
        return new Offer(TestAdapters.load("acme", settings, Clock.systemUTC()).config(), adapter);
    }
}
