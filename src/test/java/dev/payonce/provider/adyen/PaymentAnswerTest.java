package dev.payonce.provider.adyen;

import static dev.payonce.provider.adyen.Samples.CHARGE;
import static dev.payonce.provider.adyen.Samples.PSP;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.machine.CallType;
import dev.payonce.machine.Card;
import dev.payonce.machine.CustomerAction;
import dev.payonce.machine.Decline;
import dev.payonce.machine.Input;
import dev.payonce.machine.MethodDetails;
import dev.payonce.machine.Outcome;
import dev.payonce.machine.ProviderStatus;
import dev.payonce.machine.SavedToken;
import dev.payonce.provider.spi.Adapter;
import dev.payonce.provider.spi.Instruction;
import dev.payonce.testing.Api;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.http.HttpHeaders;
import tools.jackson.databind.node.ObjectNode;

/** What answers and webhooks say of actions, declines, cards and tokens. */
class PaymentAnswerTest {

    private final Adapter adapter = Samples.adapter();

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            IdentifyShopper  | {'type':'threeDS2','subtype':'fingerprint','token':'t'}             | false
            ChallengeShopper | {'type':'threeDS2','subtype':'challenge','novelty':{'a':1}}         | false
            RedirectShopper  | {'type':'redirect','method':'POST','url':'u','data':{'MD':'m'}}     | false
            RedirectShopper  | {'type':'nativeRedirect','method':'GET','url':'u'}                  | false
            Pending          | {'type':'await','paymentData':'p'}                                  | false
            Pending          | {'type':'qrCode','qrCodeData':'q'}                                  | false
            Pending          | {'type':'novelAction'}                                              | false
            Pending          | {'type':'qrCode','qrCodeData':'q','expiresAt':'2030-01-02T00:00:00Z'} | true
            PresentToShopper | {'type':'voucher','reference':'501 422 944'}                        | true
            Received         | {'type':'bankTransfer','iban':'NL13TEST0123456789'}                 | true
            """)
    void anActionGoesToTheComponentAsItCame(String resultCode, String action, boolean offline) {
        ProviderStatus status = answer("{'resultCode':'" + resultCode + "','action':" + action + "}");

        assertThat(status.state()).isEqualTo(ProviderStatus.State.PENDING);
        assertThat(status.action()).isEqualTo(new CustomerAction(null, action.replace('\'', '"'), offline, false));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
              | 'resultCode':'ChallengeShopper','action':{'type':'threeDS2'}                          | true
              | 'resultCode':'ChallengeShopper','action':{'type':'threeDS2'},'pspReference':'Q'       | true
            P | 'resultCode':'ChallengeShopper','action':{'type':'threeDS2'},'pspReference':'Q'       | false
              | 'resultCode':'ChallengeShopper','action':{'type':'threeDS2'},'merchantReference':'x'  | false
              | 'resultCode':'PresentToShopper','action':{'type':'voucher'}                           | false
              | 'resultCode':'Authorised','action':{'type':'threeDS2'},'pspReference':'Q'             | false
            """)
    void aCompletionThatDoesNotNameThisPaymentCanOnlyLeadToAnotherChallenge(String psp, String members, boolean shown) {
        Outcome outcome = read(CallType.COMPLETE, Charges.returning(psp, "{}"), "{" + members + "}");

        if (shown) {
            assertThat(outcome)
                    .isEqualTo(new Outcome.Answered(ProviderStatus.of(ProviderStatus.State.PENDING)
                            .withAction(CustomerAction.inComponent("{\"type\":\"threeDS2\"}"))));
        } else {
            assertThat(outcome).isInstanceOf(Outcome.Rejected.class);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Refused                    |                        |                    | ISSUER_REFUSED     | LATER
            Something new              | AC04: closed           | 99 : new           | ISSUER_REFUSED     | LATER
            Restricted Card            | 62 : Restricted card   |                    | ISSUER_REFUSED     | LATER
            Transaction Not Permitted  |                        |                    | ISSUER_REFUSED     | WITH_CUSTOMER
            Transaction blocked by Adyen to prevent excessive retry fees | |         | ISSUER_REFUSED     | WITH_CUSTOMER
            Not enough balance         |                        |                    | INSUFFICIENT_FUNDS | LATER
            Withdrawal count exceeded  |                        |                    | INSUFFICIENT_FUNDS | LATER
            Issuer Unavailable         |                        |                    | TECHNICAL          | NOW
            Authentication required    | 65 : Soft decline      |                    | AUTHENTICATION     | WITH_CUSTOMER
            Shopper Cancelled          |                        |                    | AUTHENTICATION     | WITH_CUSTOMER
            Expired Card               |                        |                    | CARD_DETAILS       | WITH_CUSTOMER
            Blocked Card               |                        |                    | CARD_CLOSED        | NEVER
            Revocation Of Auth         |                        | 02 : Try later     | CARD_CLOSED        | NEVER
            FRAUD-CANCELLED            |                        |                    | FRAUD              | NEVER
            Declined Non Generic       | 51: Insufficient funds |                    | INSUFFICIENT_FUNDS | LATER
            Declined Non Generic       | 46 : Closed account    |                    | CARD_CLOSED        | NEVER
            Refused                    | 91 : Issuer down       |                    | ISSUER_REFUSED     | LATER
            Acquirer Error             |                        | 24 : After an hour | TECHNICAL          | LATER
            Not enough balance         |                        | 21 : Cancelled     | INSUFFICIENT_FUNDS | NEVER
            """)
    void aRefusalMeansTheSameInAnAnswerAndAWebhook(
            String reason, String raw, String advice, Decline.Category category, Decline.Retry retry) {
        ObjectNode data =
                Api.JSON.createObjectNode().put("refusalReasonRaw", raw).put("merchantAdviceCode", advice);
        ObjectNode item =
                NotificationItems.of("AUTHORISATION", false, PSP, null, CHARGE).put("reason", reason);

        ProviderStatus answered =
                answer("{'resultCode':'Refused','refusalReason':'" + reason + "','additionalData':" + data + "}");

        assertThat(answered.meaning())
                .extracting(Decline::category, Decline::retry)
                .containsExactly(category, retry);
        assertThat(told(item.set("additionalData", data)).meaning()).isEqualTo(answered.meaning());
    }

    @ParameterizedTest
    @CsvSource({
        "scheme, mc, scheme",
        "googlepay, visa_googlepay, scheme",
        "ideal, ideal, sepadirectdebit",
        "paypal, paypal, paypal"
    })
    void aTokenHasTheSameTypeFromAnAnswerAndAWebhook(String type, String variant, String charged) {
        String data = "{'recurring.recurringDetailReference':'T','networkTxReference':'N'}";
        ObjectNode item =
                NotificationItems.of("AUTHORISATION", true, PSP, null, CHARGE).put("paymentMethod", variant);

        var answered = (Outcome.Answered) read(
                CallType.COMPLETE,
                Charges.returning(PSP, "{}"),
                "{'resultCode':'Authorised','pspReference':'" + PSP + "','paymentMethod':{'type':'" + type
                        + "'},'additionalData':" + data + "}");

        assertThat(answered.view().method().saved()).isEqualTo(new SavedToken("T", CHARGE, charged, "N"));
        assertThat(told(item.set("additionalData", Api.JSON.readTree(data.replace('\'', '"'))))
                        .method())
                .isEqualTo(new MethodDetails(null, new SavedToken("T", null, charged, "N"), CHARGE, null));
    }

    @Test
    void withNoAdditionalDataTheCardIsReadFromTheReason() {
        ObjectNode item = NotificationItems.of("AUTHORISATION", true, PSP, null, CHARGE)
                .put("paymentMethod", "mc_applepay")
                .put("reason", "033899:1111:03/2030");

        assertThat(told(item).method().card()).isEqualTo(new Card("mastercard", "1111", 3, 2030));
    }

    @ParameterizedTest
    @CsvSource({
        "204, '', true",
        "422, 800, true",
        "422, 803, true",
        "422, 702, false",
        "404, 000, false",
        "403, 010, false"
    })
    void aTokenThatIsGoneAlreadyIsDetached(int status, String code, boolean gone) {
        assertThat(adapter.isDetached(Samples.response(status, code.isEmpty() ? "" : FakeAdyen.error(status, code))))
                .isEqualTo(gone);
    }

    private ProviderStatus answer(String body) {
        return ((Outcome.Answered) read(CallType.SUBMIT, Samples.charge(Samples.AMOUNT), body)).view();
    }

    private Outcome read(CallType type, Instruction instruction, String body) {
        return adapter.read(type, instruction, Samples.response(200, body.replace('\'', '"')));
    }

    private ProviderStatus told(ObjectNode item) {
        String body = NotificationItems.batch(NotificationItems.signed(item, NotificationItems.KEY));
        return ((Input.Seen) adapter.webhook(HttpHeaders.EMPTY, body).get(0).news()).view();
    }
}
