package dev.payonce.console;

import static dev.payonce.testing.Waits.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.testing.Api;
import dev.payonce.testing.FakeProvider;
import dev.payonce.testing.SharedService;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RoutingPageTest extends SharedService {

    private static final String SAMPLE = "/console/routing?client=shop&candidates=backup&candidates=reverting&";

    private final Visitor viewer = Visitor.signedIn(api, "viewer");

    @Test
    void aSamplePaymentShowsItsRuleAndRoute() {
        assertThat(viewer.page(SAMPLE + "amount=19,99&currency=eur&metadata=" + Visitor.encode(" first = reverting;")))
                .contains("reverting → backup", "The rule reverting-first applies.", "Applies to the sample");
        assertThat(viewer.page(SAMPLE + "amount=5&currency=JPY")).contains("No rule applies.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            amount=1,000&currency=EUR              | thousands or decimals
            amount=-1&currency=EUR                 | Amount must be
            amount=1&currency=%3Cb%3E              | Currency must be
            amount=1&currency=EUR&metadata=gold    | Metadata must be
            """)
    void aMistakeIsNamedBesideTheForm(String query, String message) {
        assertThat(viewer.page(SAMPLE + query)).contains(message).doesNotContain("id=\"route\"", "<b>");
    }

    @Test
    void aRescuedPaymentShowsWhyItWasRoutedAndEachAttempt() {
        acme.on(token, "charge", FakeProvider.declining("91"));
        var request = Api.candidates("acme", token, "backup", key);
        request.putObject("metadata").put("first", "acme");
        String id = api.pay(request).id();

        assertThat(viewer.page("/console/payments/" + id))
                .contains(
                        "acme-first",
                        "Attempt at acme",
                        "Its code was 91",
                        "Moved on from acme",
                        "Charge attempt 1 at backup")
                .doesNotContain("Refunds, captures and cancellations", "It can be tried again");
        eventually(() -> assertThat(api.get("/v1/ops/routing", "Authorization", Api.basic("viewer"))
                        .json()
                        .path("providers"))
                .anyMatch(one -> one.path("provider").asString().equals("acme")
                        && one.path("share").asDouble() > 0));
    }
}
