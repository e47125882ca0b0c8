package dev.payonce.provider.adyen;

import static dev.payonce.provider.adyen.Samples.AMOUNT;
import static dev.payonce.provider.adyen.Samples.CHARGE;
import static dev.payonce.provider.adyen.Samples.PSP;
import static dev.payonce.provider.adyen.Samples.charge;
import static dev.payonce.provider.adyen.Samples.completion;
import static dev.payonce.provider.adyen.Samples.response;
import static dev.payonce.provider.adyen.Samples.revert;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.payonce.http.Request;
import dev.payonce.machine.CallType;
import dev.payonce.machine.Kind;
import dev.payonce.machine.Outcome;
import dev.payonce.machine.ProviderStatus;
import dev.payonce.machine.ProviderStatus.State;
import dev.payonce.machine.RevertName;
import dev.payonce.money.Money;
import dev.payonce.provider.spi.Adapter;
import dev.payonce.provider.spi.Browser;
import dev.payonce.provider.spi.Checkout;
import dev.payonce.provider.spi.Instruction;
import dev.payonce.settings.InvalidSettingException;
import dev.payonce.testing.Api;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Settings, requests and responses. */
class AdyenCallsTest {

    private final Adapter adapter = Samples.adapter();

    @ParameterizedTest
    @CsvSource({
        "base-url, https://checkout-test.adyen.com",
        "base-url, https://checkout-test.adyen.com/v71",
        "merchant-account, ''",
        "idempotent, false",
        "oauth.client-id, shop",
        "webhook-secrets, ''",
        "webhook-secrets, whsec_0123456789abcdef0123456789abcdef"
    })
    void aBadSettingIsNamedAndNoSecretIsQuoted(String name, String value) {
        assertThatThrownBy(() -> Samples.adapter(name, value))
                .isInstanceOf(InvalidSettingException.class)
                .hasMessageContaining("payonce.providers.adyen." + name.split("\\.", 2)[0])
                .hasMessageNotContaining("0123456789");
    }

    @Test
    void theBrowserIsDescribedForThreeDSecure() {
        var sent = Api.JSON.readTree(
                Samples.adapter().request(CallType.SUBMIT, Samples.inBrowser()).body());

        assertThat(sent.path("channel").asString()).isEqualTo("Web");
        assertThat(sent.path("origin").asString()).isEqualTo("https://shop.example");
        assertThat(sent.path("shopperIP").asString()).isEqualTo("192.0.2.1");
        assertThat(sent.at("/browserInfo/screenWidth").asInt()).isEqualTo(1536);
        assertThat(sent.at("/browserInfo/timeZoneOffset").asInt()).isEqualTo(-60);
    }

    @Test
    void aProbeListsPaymentMethodsWithNoKeyToReplay() {
        assertThat(adapter.probe().uri()).hasPath("/v72/paymentMethods");
        assertThat(adapter.probe().headers()).containsOnlyKeys("X-API-Key", "Content-Type", "Accept");
    }

    @Test
    void eachCallHasItsPathIsTheSameWhenRepeatedAndCarriesNoTelemetry() {
        var paths = Samples.everyCall().stream().map(call -> {
            Request request = adapter.request(call.type(), call.instruction());
            assertThat(request).isEqualTo(Samples.adapter().request(call.type(), call.instruction()));
            assertThat(request.body()).doesNotContain("applicationInfo");
            assertThat(request.headers()).containsOnlyKeys("X-API-Key", "Idempotency-Key", "Content-Type", "Accept");
            return request.uri().getPath().replace("/v72/payments/" + PSP, "...");
        });

        assertThat(paths)
                .containsExactly(
                        "/v72/payments",
                        "/v72/payments",
                        "/v72/payments/details",
                        "/v72/cancels",
                        ".../cancels",
                        ".../reversals",
                        ".../captures",
                        ".../cancels",
                        ".../refunds");
    }

    @Test
    void keysDifferByRoundAndResultAndFitAdyensLimit() {
        var keys = Stream.of(
                        adapter.request(CallType.SUBMIT, charge(AMOUNT)),
                        adapter.request(CallType.COMPLETE, completion(null, "redirectResult=a")),
                        adapter.request(CallType.COMPLETE, completion(null, "redirectResult=b")),
                        adapter.request(CallType.VOID, revert(CallType.VOID, 1, true)),
                        adapter.request(CallType.VOID, revert(CallType.VOID, 1, false)),
                        adapter.request(CallType.VOID, revert(CallType.VOID, 2, false)),
                        adapter.request(CallType.REVERSE, revert(CallType.REVERSE, Integer.MAX_VALUE, false)))
                .map(request -> request.headers().get("Idempotency-Key"));

        assertThat(keys).doesNotHaveDuplicates().allMatch(key -> key.length() <= 64);
    }

    @Test
    void aPaymentStatesHowItIsCapturedAndWhoStartedIt() {
        JsonNode present = body(CallType.SUBMIT, charge(AMOUNT));
        JsonNode absent = body(CallType.SUBMIT, Samples.everyCall().get(1).instruction());

        assertThat(present.get("captureDelayHours").asInt()).isZero();
        assertThat(present.get("recurringProcessingModel").asString()).isEqualTo("CardOnFile");
        assertThat(present.get("returnUrl").asString()).isEqualTo("https://shop.example/done");
        assertThat(absent.has("captureDelayHours")).isFalse();
        assertThat(absent.get("recurringProcessingModel").asString()).isEqualTo("UnscheduledCardOnFile");
    }

    @ParameterizedTest
    @CsvSource({
        "EUR, 1999, 1999",
        "JPY, 500, 500",
        "UGX, 500, 500",
        "MGA, 550, 550",
        "KWD, 1234, 1234",
        "ISK, 500, 50000",
        "CLP, 999999999999, 99999999999900",
        "IDR, 50000, 500",
        "CVE, 100, 1"
    })
    void amountsAreConvertedBothWays(String currency, long ours, long adyens) {
        Money amount = Money.of(ours, currency);

        assertThat(adapter.objections(charge(amount))).isEmpty();
        assertThat(body(CallType.SUBMIT, charge(amount)).at("/amount/value").asLong())
                .isEqualTo(adyens);
        assertThat(AdyenAmounts.fromAdyen(adyens, currency)).contains(amount);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "redirectResult=Ab0!x%2By%2F%3D",
                "?redirectResult=Ab0!x%2By%2F%3D\n",
                "redirectResult=Ab0!x+y/=",
                "redirectResult=Ab0!x y/=",
                "https://shop.example/done?myredirectResult=1&redirectResult=Ab0%21x%2By%2F%3D&a=b",
                "my-app://done#/paid?redirectResult=Ab0!x%2By%2F%3D#top"
            })
    void theRedirectResultIsFoundHoweverItIsPassed(String query) {
        assertThat(body(CallType.COMPLETE, completion(null, query)).toString())
                .isEqualTo("{\"details\":{\"redirectResult\":\"Ab0!x+y/=\"}}");
    }

    @ParameterizedTest
    @CsvSource({"1024, 80, ''", "1025, 80, return_url", "1024, 81, browser.origin"})
    void whatIsTooLongForAdyenIsObjectedTo(int urlLength, int originLength, String field) {
        String site = "https://";
        var browser = new Browser(
                "*/*", "Mozilla/5.0", "nl", 24, 1, 1, 0, false, site + "o".repeat(originLength - site.length()), null);
        String url = site + "r".repeat(urlLength - site.length());
        var charge = new Instruction.Charge(
                CHARGE, null, AMOUNT, "token", "shopper", null, url, false, true, browser, Checkout.PLAIN);

        assertThat(adapter.objections(
                        new Instruction(Kind.CHARGE, CHARGE, AMOUNT, null, charge, null, null, null, false, false)))
                .extracting(Adapter.Objection::field)
                .isEqualTo(field.isEmpty() ? List.of() : List.of(field));
    }

    @Test
    void aQueryWithNoUsableResultIsObjectedTo() {
        for (String query :
                new String[] {"", "a=b", "redirectResult=", "redirectResult=%zz", "redirectResult=" + "a".repeat(20_001)
                }) {
            assertThat(adapter.objections(completion(null, query)))
                    .extracting(Adapter.Objection::field)
                    .containsExactly("query");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            200 | {'resultCode':'Authorised','pspReference':'P','novelty':1}        | SUCCEEDED
            200 | {'resultCode':'Received','pspReference':'P'}                      | PENDING
            200 | {'resultCode':'Pending'}                                          | PENDING
            200 | {'resultCode':'Refused','refusalReason':'Expired Card'}           | DECLINED expired_card
            200 | {'resultCode':'Refused','refusalReason':'FRAUD-CANCELLED'}        | DECLINED fraudulent
            200 | {'resultCode':'Cancelled'}                                        | DECLINED cancelled
            200 | {'resultCode':'Error','refusalReason':'Acquirer Error'}           | DECLINED processing_error
            200 | {'resultCode':'Authorised'}                                       | storedError
            200 | {'resultCode':'PartiallyAuthorised','pspReference':'P'}           | storedError
            200 | {'resultCode':'Success','pspReference':'P'}                       | storedError
            200 | {'resultCode':'IdentifyShopper','action':{'type':'threeDS2'}}     | PENDING
            200 | {'resultCode':'IdentifyShopper'}                                  | storedError
            200 | {'resultCode':'RedirectShopper','action':{'type':'redirect','method':'POST','url':'u'}} | PENDING
            200 | {'resultCode':'Authorised','pspReference':'P','merchantReference':'x'} | ambiguous
            200 | {'resultCode':'Novel'}                                            | ambiguous
            200 | null                                                              | ambiguous
            200 | <html>                                                            | ambiguous
            400 | {'errorCode':'702'}                                               | rejected
            422 | {'errorCode':'14_030'}                                            | rejected
            500 | {'errorCode':'905_1'}                                             | rejected
            500 | {'errorCode':'100','errorType':'validation'}                      | rejected
            500 | {'errorCode':'907','errorType':'configuration'}                   | rejected
            404 | {'errorCode':'000','errorType':'validation'}                      | rejected
            500 | {'errorCode':'701','errorType':'internal'}                        | storedError
            500 | {'errorCode':'704','errorType':'validation'}                      | ambiguous
            409 | {'errorCode':'000','errorType':'validation'}                      | storedError
            500 | {'errorType':'validation'}                                        | ambiguous
            422 | {'errorCode':'130','status':'invalid','message':{}}               | rejected
            200 | {'resultCode':'Authorised','pspReference':'P','additionalData':{'a':{}},'order':7} | SUCCEEDED
            400 | <html>                                                            | ambiguous
            409 | {'errorCode':'704'}                                               | ambiguous
            422 | {'errorCode':'704'}                                               | ambiguous
            503 | {'errorCode':'703'}                                               | ambiguous
            502 | <html>                                                            | ambiguous
            500 | {'errorCode':'903'}                                               | storedError
            401 | {'errorCode':'000'}                                               | not executed
            403 | {'errorCode':'901'}                                               | not executed
            429 | <html>                                                            | not executed
            """)
    void anAnswerToAPaymentIsClassified(int status, String body, String expected) {
        assertThat(describe(read(CallType.SUBMIT, charge(AMOUNT), status, body)))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(ints = {422, 500})
    void aTransientErrorMayBeRepeated(int status) {
        var response = response(status, FakeAdyen.error(status, "903"));
        response.headers().add("Transient-Error", "true");

        assertThat(describe(adapter.read(CallType.SUBMIT, charge(AMOUNT), response)))
                .isEqualTo("ambiguous");
    }

    @Test
    void aPartialAuthorisationNamesItsOwnAmount() {
        String body = "{'resultCode':'PartiallyAuthorised','pspReference':'P','amount':{'value':5,'currency':'EUR'}}";

        assertThat(read(CallType.SUBMIT, charge(AMOUNT), 200, body))
                .isEqualTo(new Outcome.Answered(ProviderStatus.of(State.SUCCEEDED, Money.of(5, "EUR"), "P")));
    }

    @Test
    void aCompletionCountsOnlyIfItNamesThisPayment() {
        String unnamed = "{'resultCode':'Authorised','pspReference':'" + PSP + "'}";
        String refusedElsewhere = "{'resultCode':'Refused','merchantReference':'other'}";
        String cheaper = "{'resultCode':'Authorised','pspReference':'P','merchantReference':'" + CHARGE
                + "','amount':{'value':1,'currency':'EUR'}}";

        assertThat(read(CallType.COMPLETE, completion(null, ""), 200, unnamed))
                .isEqualTo(new Outcome.Rejected("payment_not_named"));
        assertThat(read(CallType.COMPLETE, completion(PSP, ""), 200, unnamed))
                .isEqualTo(new Outcome.Answered(ProviderStatus.of(State.SUCCEEDED, null, PSP)));
        assertThat(read(CallType.COMPLETE, completion(null, ""), 200, refusedElsewhere))
                .isEqualTo(new Outcome.Rejected("another_payment"));
        assertThat(read(CallType.COMPLETE, completion(null, ""), 200, cheaper))
                .isEqualTo(new Outcome.Answered(ProviderStatus.of(State.SUCCEEDED, Money.of(1, "EUR"), "P")));
    }

    @Test
    void receivedIsNotDone() {
        String receipt = "{'status':'received','pspReference':'M'}";
        Instruction refund = Samples.followUp(Kind.REFUND);

        assertThat(read(CallType.VOID, revert(CallType.VOID, 1, true), 201, receipt))
                .isEqualTo(
                        new Outcome.Answered(ProviderStatus.of(State.REVERTING).by(new RevertName(null, "M"))));
        assertThat(read(CallType.SUBMIT, refund, 201, receipt))
                .isEqualTo(new Outcome.Answered(ProviderStatus.of(State.PENDING, null, "M")));
        assertThat(read(CallType.SUBMIT, refund, 201, "{'status':'received','reference':'other'}"))
                .isInstanceOf(Outcome.Ambiguous.class);
        assertThat(read(CallType.SUBMIT, refund, 201, "{}")).isInstanceOf(Outcome.Ambiguous.class);
    }

    private JsonNode body(CallType type, Instruction instruction) {
        return Api.JSON.readTree(adapter.request(type, instruction).body());
    }

    private Outcome read(CallType type, Instruction instruction, int status, String body) {
        return adapter.read(type, instruction, response(status, body.replace('\'', '"')));
    }

    private static String describe(Outcome outcome) {
        if (outcome instanceof Outcome.Answered answered) {
            ProviderStatus reported = answered.view();
            return reported.state() + (reported.code() == null ? "" : " " + reported.code());
        }
        if (outcome instanceof Outcome.Ambiguous ambiguous) {
            return ambiguous.storedError() ? "storedError" : "ambiguous";
        }
        return outcome instanceof Outcome.Rejected ? "rejected" : "not executed";
    }
}
