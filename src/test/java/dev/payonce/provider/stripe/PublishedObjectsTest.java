package dev.payonce.provider.stripe;

import static dev.payonce.provider.stripe.Samples.AMOUNT;
import static dev.payonce.provider.stripe.Samples.STRIPE;
import static dev.payonce.provider.stripe.Samples.hear;
import static dev.payonce.provider.stripe.Samples.instruction;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.stripe.Stripe;
import dev.payonce.http.Exchange;
import dev.payonce.machine.CallType;
import dev.payonce.machine.Card;
import dev.payonce.machine.Decline;
import dev.payonce.machine.Input;
import dev.payonce.machine.Kind;
import dev.payonce.machine.MethodDetails;
import dev.payonce.machine.Outcome;
import dev.payonce.machine.ProviderStatus;
import dev.payonce.machine.RevertName;
import dev.payonce.money.Money;
import dev.payonce.provider.spi.Fact;
import dev.payonce.provider.spi.Instruction;
import dev.payonce.testing.Api;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.http.HttpHeaders;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Reads the sample objects of Stripe's OpenAPI repository. They are unrelated to each other, so tests link their ids. */
class PublishedObjectsTest {

    private static final MethodDetails SAMPLE_CARD =
            new MethodDetails(new Card("visa", "4242", 8, 2030), null, null, false);

    private JsonNode samples;
    private String intentId;

    @BeforeEach
    void readSamples() {
        Path file = Path.of(System.getProperty("payonce.published", ""), "stripe", "fixtures3.json");
        assumeTrue(Files.exists(file), "-Dpayonce.published names no folder that holds stripe/fixtures3.json");
        samples = Api.JSON.readTree(file).path("resources");
        intentId = sample("payment_intent").path("id").asString();
    }

    @Test
    void theIntentIsReadAsAnAnswerAndAsAnEvent() {
        var declined = ProviderStatus.of(ProviderStatus.State.DECLINED, AMOUNT, intentId)
                .withDecline(Decline.of(Decline.Category.ISSUER_REFUSED));

        assertThat(lookUp(instruction(Kind.CHARGE, intentId), sample("payment_intent")))
                .isEqualTo(new Outcome.Answered(declined));
        assertThat(heard("payment_intent.payment_failed", sample("payment_intent"))
                        .news())
                .isEqualTo(new Input.Seen(declined));
    }

    @Test
    void theRefundIsReadInsideTheChargeInsideTheIntent() {
        ObjectNode intent = sample("payment_intent").put("status", "succeeded").set("latest_charge", sample("charge"));
        ObjectNode refund = sample("refund").put("payment_intent", intentId);
        intent.withArray("/latest_charge/refunds/data").add(refund);
        assertThat(lookUp(instruction(Kind.CHARGE, intentId), intent))
                .isEqualTo(new Outcome.Answered(ProviderStatus.of(ProviderStatus.State.SUCCEEDED, AMOUNT, intentId)
                        .asCaptured()
                        .withMethod(SAMPLE_CARD)));

        refund.withObjectProperty("metadata").put("payonce_reversal_of", "ours");

        assertThat(lookUp(instruction(Kind.CHARGE, intentId), intent))
                .isEqualTo(new Outcome.Answered(ProviderStatus.of(ProviderStatus.State.REVERTED, null, intentId)
                        .by(new RevertName(null, refund.path("id").asString()))));
    }

    @Test
    void theRefundIsReadAsAnEvent() {
        ObjectNode refund = sample("refund").put("payment_intent", intentId);
        refund.withObjectProperty("metadata").put("payonce_reference", "ours");

        assertThat(heard("refund.created", refund).news())
                .isEqualTo(new Input.Seen(ProviderStatus.of(
                        ProviderStatus.State.SUCCEEDED,
                        Money.of(100, "USD"),
                        refund.path("id").asString())));
    }

    @Test
    void theChargeTellsOfItsCard() {
        assertThat(heard("charge.succeeded", sample("charge").put("payment_intent", intentId))
                        .news())
                .isEqualTo(new Input.MethodDescribed(SAMPLE_CARD));
    }

    @Test
    void theSetupIntentIsReadAsAnEvent() {
        ObjectNode setup = sample("setup_intent").put("status", "succeeded");

        assertThat(heard("setup_intent.succeeded", setup).news())
                .isEqualTo(new Input.Seen(ProviderStatus.of(
                                ProviderStatus.State.SUCCEEDED,
                                null,
                                setup.path("id").asString())
                        .asCaptured()));
    }

    @Test
    void theDisputeIsRead() {
        ObjectNode dispute = sample("dispute").put("payment_intent", intentId);

        Fact fact = heard("charge.dispute.created", dispute);

        assertThat(fact.subject()).isInstanceOfSatisfying(Fact.Disputed.class, disputed -> {
            assertThat(disputed.charge()).isEqualTo(new Fact.ByProviderId(intentId, Kind.CHARGE));
            assertThat(disputed.report().amount()).isEqualTo(Money.of(1000, "USD"));
            assertThat(disputed.report().reason()).isEqualTo("general");
        });
    }

    @Test
    void theEventIsOfNoUseAsItStands() {
        assertThat(hear(sample("event"))).isEmpty();
    }

    @Test
    void theFakeShowsNoMemberThatStripeLacks() {
        var books = new StripeBooks(
                Map.of("amount", "1099", "currency", "usd", "payment_method", "pm_1", "capture_method", "manual"),
                new FakeWallet());
        var setup = new StripeBooks(Map.of("payment_method", "pm_challenged_1"), new FakeWallet());
        new FakeConfirmation(setup, Map.of("return_url", "app://done")).run();
        setup.decline("setup_intent_authentication_failure", null);
        setup.cancel("abandoned");
        books.approve();
        books.capture(Map.of());
        books.refund(Map.of());
        books.dispute();

        assertThat(Stream.concat(books.events.stream(), setup.events.stream()))
                .hasSize(10)
                .allSatisfy(event -> {
                    for (JsonNode shown : List.of(event, event.at("/data/object"))) {
                        assertThat(sample(shown.path("object").asString()).propertyNames())
                                .containsAll(shown.propertyNames());
                    }
                });
    }

    private ObjectNode sample(String type) {
        return (ObjectNode) samples.required(type).deepCopy();
    }

    private Fact heard(String type, JsonNode object) {
        ObjectNode event = sample("event").put("type", type).put("api_version", Stripe.API_VERSION);
        event.withObjectProperty("data").set("object", object);
        return hear(event).get(0);
    }

    private static Outcome lookUp(Instruction instruction, JsonNode body) {
        return STRIPE.read(
                CallType.LOOKUP, instruction, new Exchange.Response(200, HttpHeaders.EMPTY, body.toString(), null));
    }
}
