package dev.payonce.console;

import static dev.payonce.testing.Waits.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.testing.Api;
import dev.payonce.testing.SharedService;
import io.github.resilience4j.circuitbreaker.CircuitBreakerRegistry;
import org.junit.jupiter.api.Test;

class ProviderCardTest extends SharedService {

    @Test
    void anAvoidedProviderSaysSoAndShowsItsLatestProbe() {
        service.bean(CircuitBreakerRegistry.class).circuitBreaker("open").transitionToOpenState();
        assertThat(api.pay(Api.payment("open", token)).status()).isEqualTo(503);
        var viewer = Visitor.signedIn(api, "viewer");

        eventually(() -> assertThat(card(viewer, "open")).contains("Avoided", "Latest probe: Answered"));
        assertThat(card(viewer, "backup")).doesNotContain("Avoided", "Latest probe");
    }

    private static String card(Visitor visitor, String provider) {
        String page = visitor.page("/console");
        int start = page.indexOf("id=\"provider-" + provider + "\"");
        return page.substring(start, page.indexOf("</section>", start));
    }
}
