package dev.payonce.provider.adyen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.atlassian.oai.validator.OpenApiInteractionValidator;
import com.atlassian.oai.validator.model.SimpleRequest;
import com.atlassian.oai.validator.report.LevelResolver;
import com.atlassian.oai.validator.report.ValidationReport;
import dev.payonce.http.Request;
import dev.payonce.machine.CallType;
import dev.payonce.machine.Card;
import dev.payonce.machine.Input;
import dev.payonce.machine.Kind;
import dev.payonce.machine.MethodDetails;
import dev.payonce.machine.Outcome;
import dev.payonce.machine.ProviderStatus;
import dev.payonce.machine.SavedToken;
import dev.payonce.money.Money;
import dev.payonce.provider.spi.Adapter;
import dev.payonce.provider.spi.Fact;
import dev.payonce.provider.spi.Instruction;
import dev.payonce.provider.spi.WebhookException;
import dev.payonce.testing.Api;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.http.HttpHeaders;
import org.springframework.web.util.UriComponentsBuilder;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Checks the adapter against Adyen's own files, in {@code adyen/} under the folder that {@code payonce.published} names. */
class AdyenPublishedTest {

    private static final String CHECKOUT = "CheckoutService-v72.json";

    /** Published beside the signature sample. */
    private static final String SAMPLE_KEY = "74F490DD33F7327BAECC88B2947C011FC02D014A473AAA33A8EC93E4DC069174";

    private static OpenApiInteractionValidator validator;

    private final Adapter adapter = Samples.adapter();

    @Test
    void everyRequestFitsTheSchema() {
        for (Samples.Call call : Samples.everyCall()) {
            Request request = adapter.request(call.type(), call.instruction());
            assertThat(errors(request, request.body())).as("%s", request).isEmpty();
        }
        Request inBrowser = adapter.request(CallType.SUBMIT, Samples.inBrowser());
        assertThat(errors(inBrowser, inBrowser.body())).isEmpty();
    }

    @Test
    void everyRequestOfTheCheckoutFitsTheSchema() {
        var requests = new ArrayList<Request>();
        Samples.everyCheckout().forEach(charge -> requests.add(adapter.request(CallType.SUBMIT, charge)));
        requests.add(adapter.request(CallType.COMPLETE, Charges.returning(null, "{\"threeDSResult\": \"a\"}")));
        requests.add(adapter.request(
                CallType.COMPLETE,
                Charges.returning(null, "{\"details\": {\"payload\": \"a\"}, \"paymentData\": \"p\"}")));
        requests.add(adapter.probe());
        requests.add(adapter.detach(new SavedToken("T", "shopper", null, null)));

        assertThat(requests)
                .allSatisfy(
                        request -> assertThat(errors(request, request.body())).isEmpty());
    }

    /** The schema requires the account of every SEPA debit, although one by token has only the token. */
    @Test
    void aSepaRenewalFitsTheSchemaButForTheAccount() {
        Request request = adapter.request(
                CallType.SUBMIT,
                Charges.byToken(charge -> charge.saved = new SavedToken("token", "shopper", "sepadirectdebit", null)));
        JsonNode body = Api.JSON.readTree(request.body());

        body.withObjectProperty("paymentMethod")
                .put("iban", "NL13TEST0123456789")
                .put("ownerName", "S. Hopper");

        assertThat(errors(request, body.toString())).isEmpty();
    }

    @Test
    void thePublishedFingerprintAndTokenAreRead() {
        Instruction saving = Charges.byDetails(Components.stateData("scheme", "a"), charge -> charge.save = true);
        JsonNode examples = published(CHECKOUT).at("/components/examples");
        JsonNode fingerprint = examples.at("/post-payments-card-3d-secure-2-web-200/value");
        var saved = (ObjectNode) examples.at("/post-payments-subscription-first-transaction-200/value");

        assertThat(answer(saving, fingerprint).action().data())
                .isEqualTo(fingerprint.get("action").toString());
        assertThat(answer(saving, saved.put("merchantReference", Samples.CHARGE))
                        .method()
                        .saved())
                .isEqualTo(new SavedToken("M5N7TQ4TG5PFWR50", Samples.CHARGE, "scheme", null));
    }

    private ProviderStatus answer(Instruction charge, JsonNode body) {
        return ((Outcome.Answered) adapter.read(CallType.SUBMIT, charge, Samples.response(200, body.toString())))
                .view();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "value":1999       | "value":"1999"
            "returnUrl"        | "returnURL"
            "shopperReference" | "shopper"
            "ContAuth"         | "contAuth"
            "scheme"           | "plastic"
            """)
    void theValidatorRejectsASpoiledRequest(String right, String wrong) {
        Request request = adapter.request(CallType.SUBMIT, Samples.charge(Samples.AMOUNT));

        assertThat(errors(request, request.body().replace(right, wrong))).isNotEmpty();
    }

    @ParameterizedTest
    @CsvSource({"post-payments-card-direct-200, SUCCEEDED", "post-payments-card-3d-secure-redirect-200, PENDING"})
    void publishedAnswersAreRead(String name, ProviderStatus.State state) {
        var example = (ObjectNode) published(CHECKOUT).at("/components/examples/" + name + "/value");
        var response = Samples.response(
                200, example.put("merchantReference", Samples.CHARGE).toString());

        ProviderStatus reported =
                ((Outcome.Answered) adapter.read(CallType.SUBMIT, Samples.charge(Samples.AMOUNT), response)).view();

        assertThat(reported.state()).isEqualTo(state);
        assertThat(reported.action() == null ? null : reported.action().url())
                .isEqualTo(example.at("/action/url").asString(null));
    }

    @Test
    void theSignatureSampleVerifiesUntilItIsChanged() {
        ObjectNode sample = published("hmac-validation-webhook.json");
        Adapter owner = Samples.adapter(
                "webhook-secrets",
                SAMPLE_KEY,
                "merchant-account",
                sample.get("merchantAccountCode").asString());

        assertThat(owner.webhook(HttpHeaders.EMPTY, NotificationItems.batch(sample)))
                .extracting(Fact::news)
                .containsExactly(new Input.Seen(
                        ProviderStatus.of(ProviderStatus.State.SUCCEEDED, Money.of(1000, "EUR"), "ZVWN7D3WSMK2WN82")
                                .withMethod(new MethodDetails(new Card("visa", "1111", 3, 2030), null, null, null))));
        assertThat(NotificationItems.signed(sample, SAMPLE_KEY))
                .as("the fake's own signature")
                .isEqualTo(sample);
        assertThatThrownBy(
                        () -> owner.webhook(HttpHeaders.EMPTY, NotificationItems.batch(sample.put("success", "false"))))
                .isInstanceOf(WebhookException.class);
    }

    @Test
    void everyStandardWebhookExampleMeansWhatItShould() {
        Adapter owner = Samples.adapter("merchant-account", "YOUR_MERCHANT_ACCOUNT");
        var meanings = new TreeMap<String, String>();
        for (JsonNode example : published("Webhooks-v1.json").at("/components/examples")) {
            if (example.at("/value/notificationItems/0/NotificationRequestItem") instanceof ObjectNode item) {
                List<Fact> facts = owner.webhook(
                        HttpHeaders.EMPTY,
                        NotificationItems.batch(NotificationItems.signed(item, NotificationItems.KEY)));
                meanings.put(item.get("eventCode").asString(), facts.isEmpty() ? "nothing" : meaning(facts.get(0)));
            }
        }

        var codes = meanings.keySet().stream().collect(Collectors.groupingBy(meanings::get, Collectors.toSet()));
        assertThat(codes)
                .containsOnlyKeys(
                        "SUCCEEDED",
                        "DECLINED",
                        "RETRYING",
                        "saved",
                        "notice",
                        "nothing",
                        "cancellation",
                        "INQUIRY",
                        "OPEN",
                        "WON",
                        "LOST");
        assertThat(codes.get("saved")).isEqualTo(Set.of("RECURRING_CONTRACT"));
        assertThat(codes.get("SUCCEEDED")).isEqualTo(Set.of("AUTHORISATION", "CANCELLATION", "CAPTURE"));
        // The example of REFUND is of one that was rejected.
        assertThat(codes.get("DECLINED")).isEqualTo(Set.of("REFUND", "REFUNDED_REVERSED", "OFFER_CLOSED"));
        assertThat(codes.get("RETRYING")).isEqualTo(Set.of("CAPTURE_FAILED", "REFUND_FAILED"));
        assertThat(codes.get("cancellation")).isEqualTo(Set.of("CANCEL_OR_REFUND", "TECHNICAL_CANCEL", "EXPIRE"));
        assertThat(codes.get("INQUIRY")).isEqualTo(Set.of("REQUEST_FOR_INFORMATION", "INFORMATION_SUPPLIED"));
        assertThat(codes.get("OPEN")).isEqualTo(Set.of("NOTIFICATION_OF_CHARGEBACK", "CHARGEBACK"));
        assertThat(codes.get("WON"))
                .isEqualTo(Set.of("CHARGEBACK_REVERSED", "ISSUER_RESPONSE_TIMEFRAME_EXPIRED", "PREARBITRATION_WON"));
        assertThat(codes.get("LOST"))
                .isEqualTo(Set.of("DISPUTE_DEFENSE_PERIOD_ENDED", "PREARBITRATION_LOST", "SECOND_CHARGEBACK"));
        assertThat(codes.get("nothing"))
                .allMatch(code -> code.matches(".*AUTORESCUE|ORDER_.*|PAYOUT_.*|PAIDOUT_REVERSED|MANUAL_REVIEW_ACCEPT"
                        + "|POSTPONED_REFUND|REPORT_AVAILABLE"));
    }

    /** For a payment with no other operation. */
    private static String meaning(Fact fact) {
        if (fact.subject() instanceof Fact.LatestOn
                || (fact.subject() instanceof Fact.ByProviderId by && by.kind() != Kind.CHARGE)) {
            return meaning(fact.otherwise());
        }
        if (fact.subject() instanceof Fact.MadeOutside made) {
            return made.operation().kind().name().toLowerCase(Locale.ROOT);
        }
        if (fact.subject() instanceof Fact.Disputed disputed) {
            return disputed.report().status().name();
        }
        if (fact.news() instanceof Input.MethodDescribed) {
            return "saved";
        }
        return fact.news() instanceof Input.Seen seen ? seen.view().state().name() : "notice";
    }

    private static List<ValidationReport.Message> errors(Request request, String body) {
        var sent = new SimpleRequest.Builder(request.method(), request.uri().getPath()).withBody(body);
        UriComponentsBuilder.fromUri(request.uri()).build().getQueryParams().forEach(sent::withQueryParam);
        request.headers().forEach(sent::withHeader);
        return validator().validateRequest(sent.build()).getMessages();
    }

    private static synchronized OpenApiInteractionValidator validator() {
        if (validator == null) {
            // Under OpenAPI 3.1 the validator accepts wrong types.
            ObjectNode schema = published(CHECKOUT).put("openapi", "3.0.3");
            validator = OpenApiInteractionValidator.createForInlineApiSpecification(schema.toString())
                    .withLevelResolver(LevelResolver.defaultResolver())
                    .build();
        }
        return validator;
    }

    private static ObjectNode published(String name) {
        Path file = Path.of(System.getProperty("payonce.published", ""), "adyen", name);
        assumeTrue(Files.exists(file), "adyen/" + name + " is not in the folder that -Dpayonce.published names");
        return (ObjectNode) Api.JSON.readTree(file);
    }
}
