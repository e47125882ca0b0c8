package dev.payonce.provider.adyen;

import static dev.payonce.provider.adyen.NotificationItems.KEY;
import static dev.payonce.provider.adyen.NotificationItems.batch;
import static dev.payonce.provider.adyen.NotificationItems.signed;
import static dev.payonce.provider.adyen.Samples.CHARGE;
import static dev.payonce.provider.adyen.Samples.PSP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.payonce.machine.CallType;
import dev.payonce.machine.Input;
import dev.payonce.machine.Kind;
import dev.payonce.machine.MethodDetails;
import dev.payonce.machine.Revert;
import dev.payonce.machine.RevertName;
import dev.payonce.machine.SavedToken;
import dev.payonce.provider.spi.Adapter;
import dev.payonce.provider.spi.Fact;
import dev.payonce.provider.spi.WebhookException;
import dev.payonce.testing.Api;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.http.HttpHeaders;
import tools.jackson.databind.node.ObjectNode;

class AdyenWebhooksTest {

    private final Adapter adapter = Samples.adapter();
    private final ObjectNode authorisation = NotificationItems.of("AUTHORISATION", true, PSP, null, CHARGE);

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "null",
                "[]",
                "{",
                "{}",
                "live=false&eventCode=AUTHORISATION",
                "{\"notificationItems\":[]}",
                "{\"notificationItems\":[null]}",
                "{\"notificationItems\":[{}]}",
                "{\"notificationItems\":[{\"NotificationRequestItem\":{}}]}"
            })
    void whatHasNoSignatureIsForged(String body) {
        assertRefused(adapter, body, true);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "pspReference",
                "originalReference",
                "merchantAccountCode",
                "merchantReference",
                "eventCode",
                "success"
            })
    void aChangeToASignedFieldIsForged(String field) {
        assertRefused(adapter, batch(signed(authorisation, KEY).put(field, "false")), true);
    }

    @Test
    void aChangedAmountIsForged() {
        assertRefused(adapter, batch(NotificationItems.worth(signed(authorisation, KEY), 1, "EUR")), true);
        assertRefused(adapter, batch(NotificationItems.worth(signed(authorisation, KEY), 1999, "JPY")), true);
    }

    @Test
    void unsignedFieldsChangeNeitherTheFactNorItsId() {
        ObjectNode edited =
                signed(authorisation, KEY).put("reason", "Refused").put("eventDate", "2031-01-01T00:00:00Z");
        edited.withObjectProperty("additionalData").put("authorisedAmountValue", "1");

        assertThat(read(adapter, batch(edited))).hasSize(1).isEqualTo(facts(authorisation));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            eventDate      | "31-12-2030 10:00"
            eventDate      | {}
            operations     | "CANCEL,REFUND"
            paymentMethod  | {"type": "visa"}
            reason         | ["a", "b"]
            additionalData | {"riskdata": {"score": 1}, "tags": [1]}
            """)
    void aMemberThatWeDoNotUseMayHaveAnyForm(String member, String json) {
        ObjectNode odd = authorisation.deepCopy().set(member, Api.JSON.readTree(json));

        assertThat(facts(odd)).hasSize(1).isEqualTo(facts(authorisation));
    }

    @Test
    void theEnvelopeMayLackLiveOrGiveItAsABoolean() {
        String body = batch(signed(authorisation, KEY));

        assertThat(read(adapter, body.replace("\"live\":\"false\",", ""))).hasSize(1);
        assertThat(read(adapter, body.replace("\"live\":\"false\"", "\"live\":false")))
                .hasSize(1);
        assertRefused(adapter, body.replace("\"live\":\"false\"", "\"live\":true"), false);
    }

    @Test
    void anIdWithPunctuationIsNotDropped() {
        assertThat(facts(NotificationItems.of("AUTHORISATION", true, "Ab.1/2+3", null, CHARGE)))
                .hasSize(1);
    }

    @Test
    void aDashboardReferenceThatLooksLikeOurRevertIsNone() {
        Fact refund = facts(NotificationItems.of("REFUND", true, "M", PSP, "money_back1"))
                .get(0);

        assertThat(chain(refund)).last().extracting(Fact::news).isInstanceOf(Input.Notice.class);
    }

    @Test
    void factsAboutOneIdDifferByEventAndSuccess() {
        var ids = facts(
                        authorisation,
                        NotificationItems.of("AUTHORISATION", false, PSP, null, CHARGE),
                        NotificationItems.of("CHARGEBACK", true, PSP, null, CHARGE))
                .stream()
                .map(Fact::id);

        assertThat(ids).hasSize(3).doesNotHaveDuplicates();
    }

    @Test
    void textMovedBetweenSignedFieldsIsNotBelieved() {
        String smuggled = "x::" + NotificationItems.MERCHANT + ":" + CHARGE;
        ObjectNode moved = signed(authorisation.put("merchantReference", smuggled), KEY)
                .put("pspReference", PSP + "::" + NotificationItems.MERCHANT + ":x")
                .put("merchantReference", CHARGE);

        assertThat(read(adapter, batch(moved))).isEmpty();
    }

    @Test
    void anyConfiguredKeyWillDo() {
        Adapter rotating = Samples.adapter("webhook-secrets", NotificationItems.OTHER_KEY + "," + KEY);

        assertThat(read(
                        rotating,
                        batch(signed(authorisation, KEY), signed(authorisation, NotificationItems.OTHER_KEY))))
                .hasSize(2);
    }

    @Test
    void otherAccountsAndUnknownEventsAreOfNoUse() {
        assertThat(facts(
                        authorisation.put("merchantAccountCode", "ShopPOS"),
                        NotificationItems.of("A_NEW_EVENT", true, PSP, null, CHARGE)))
                .isEmpty();
    }

    @Test
    void aWebhookOfTheOtherPlatformIsRefused() {
        Adapter live = Samples.adapter("base-url", "https://prefix-checkout-live.adyenpayments.com/checkout/v72");
        String fromTest = batch(signed(authorisation, KEY));
        String fromLive = fromTest.replace("\"live\":\"false\"", "\"live\":\"true\"");

        assertRefused(live, fromTest, false);
        assertRefused(adapter, fromLive, false);
        assertThat(read(live, fromLive)).hasSize(1);
    }

    @Test
    void moneyIsNotBelievedWithoutAnExactAmount() {
        assertThat(facts(
                        NotificationItems.worth(authorisation.deepCopy(), 150, "ISK"), authorisation.without("amount")))
                .hasSize(2)
                .allMatch(fact -> fact.news() instanceof Input.Notice);
    }

    @ParameterizedTest
    @CsvSource({
        "TECHNICAL_CANCEL, false, '', VOID, NOT_FOUND, ",
        "TECHNICAL_CANCEL, false, _tech1, VOID, NOT_FOUND, 1",
        "CANCELLATION, false, _void2, VOID, REFUSED, 2",
        "CANCEL_OR_REFUND, false, _back3, REVERSE, REFUSED, 3",
        "REFUND_FAILED, true, _back3, REVERSE, FAILED_LATER, 3",
        "REFUNDED_REVERSED, true, _back3, REVERSE, FAILED_LATER, 3"
    })
    void aFailedRevertIsNewsOfItsCharge(
            String code, boolean success, String suffix, CallType type, Revert.Fate fate, Integer round) {
        Fact fact = facts(NotificationItems.of(code, success, "M", PSP, CHARGE + suffix))
                .get(0);

        assertThat(chain(fact))
                .allMatch(link -> link.news().equals(new Input.RevertFailed(type, fate, new RevertName(round, "M"))))
                .extracting(Fact::subject)
                .containsExactly(new Fact.ByProviderId(PSP, Kind.CHARGE), new Fact.ByReference(CHARGE, true));
    }

    @ParameterizedTest
    @CsvSource({
        "REFUND, REFUND",
        "REFUND_FAILED, REFUND",
        "CAPTURE, CAPTURE",
        "CAPTURE_FAILED, CAPTURE",
        "CANCELLATION, CANCELLATION"
    })
    void aModificationUnderThePaymentsReferenceIsFoundByItsOwnId(String code, Kind kind) {
        Fact fact = facts(NotificationItems.of(code, true, "M", PSP, CHARGE)).get(0);

        assertThat(chain(fact))
                .extracting(Fact::subject)
                .startsWith(new Fact.ByReference(CHARGE, false, kind), new Fact.ByProviderId("M", kind));
    }

    @ParameterizedTest
    @CsvSource({"created, 1", "alreadyExisting, 1", "updated, 1", "disabled, 0"})
    void aWebhookAboutATokenIsNewsOfThePaymentThatSavedIt(String operation, int facts) {
        ObjectNode event = NotificationItems.tokenEvent(operation, PSP, "T", "shopper", "visastandarddebit");
        var saved = new MethodDetails(null, new SavedToken("T", "shopper", "scheme", null), "shopper", null);

        assertThat(signedWhole(event.toPrettyString(), KEY))
                .hasSize(facts)
                .allMatch(fact -> fact.subject().equals(new Fact.ByProviderId(PSP, Kind.CHARGE)))
                .allMatch(fact -> fact.news().equals(new Input.MethodDescribed(saved)));
    }

    @Test
    void aWebhookAboutATokenNeedsItsSignatureOurPlatformAndOurAccount() {
        String body = NotificationItems.tokenEvent("created", PSP, "T", "shopper", "visa")
                .toString();

        assertRefused(adapter, body, true);
        assertThatExceptionOfType(WebhookException.class)
                .isThrownBy(() -> signedWhole(body, NotificationItems.OTHER_KEY))
                .matches(WebhookException::isForged);
        assertThatExceptionOfType(WebhookException.class)
                .isThrownBy(() -> signedWhole(body.replace("test", "live"), KEY))
                .matches(refusal -> !refusal.isForged());
        assertThat(signedWhole(body.replace(NotificationItems.MERCHANT, "ShopPOS"), KEY))
                .isEmpty();
    }

    @Test
    void whatIsKeptOfAWebhookHasNoTokenBankAccountOrSignature() {
        authorisation
                .putObject("additionalData")
                .put("tokenization.storedPaymentMethodId", "SECRET")
                .put("iban", "SECRET")
                .put("refusalReasonRaw", "AUTHORISED");
        ObjectNode contract = NotificationItems.of("RECURRING_CONTRACT", true, "SECRET", PSP, CHARGE);

        String kept = adapter.redact(batch(signed(authorisation, KEY), signed(contract, KEY)));

        assertThat(kept).contains(PSP, "AUTHORISED").doesNotContain("SECRET");
        assertRefused(adapter, adapter.redact(batch(signed(authorisation, KEY))), true);
        assertThat(facts(contract).get(0).id()).doesNotContain("SECRET");
        assertThat(adapter.redact(NotificationItems.tokenEvent("created", PSP, "SECRET", "SECRET", "visa")
                        .toString()))
                .doesNotContain("SECRET");
    }

    private List<Fact> signedWhole(String body, String key) {
        var headers = new HttpHeaders();
        headers.add("hmacsignature", NotificationItems.hmac(body, key));
        return adapter.webhook(headers, body);
    }

    private static Stream<Fact> chain(Fact fact) {
        return Stream.iterate(fact, Objects::nonNull, Fact::otherwise);
    }

    private List<Fact> facts(ObjectNode... items) {
        return read(
                adapter, batch(Stream.of(items).map(item -> signed(item, KEY)).toArray(ObjectNode[]::new)));
    }

    private static List<Fact> read(Adapter adapter, String body) {
        return adapter.webhook(HttpHeaders.EMPTY, body);
    }

    private static void assertRefused(Adapter adapter, String body, boolean forged) {
        assertThatExceptionOfType(WebhookException.class)
                .isThrownBy(() -> read(adapter, body))
                .matches(refusal -> refusal.isForged() == forged);
    }
}
