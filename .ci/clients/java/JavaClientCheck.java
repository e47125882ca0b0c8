import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.util.List;
import java.util.Map;
import org.openapitools.client.ApiClient;
import org.openapitools.client.ApiException;
import org.openapitools.client.api.ClientApi;
import org.openapitools.client.api.OperatorApi;
import org.openapitools.client.model.*;

/** Uses the generated Java client as a shop would. The argument is Payonce's URL. */
public class JavaClientCheck {

    public static void main(String[] args) throws Exception {
        var http = new ApiClient().setBasePath(args[0]).setReadTimeout(40_000);
        http.setBearerToken("sk_local");
        http.setUsername("admin");
        http.setPassword("admin");
        var api = new ClientApi(http);

        Payment payment = api.createPayment("java-pay", request("tok_ok").putMetadataItem("seat", "14C"), null);
        expect(Payment.StatusEnum.SUCCEEDED, payment.getStatus());
        FollowUp refund = api.createRefund(payment.getId(), "java-refund", new RefundRequest().amount(500L), null);
        expect(FollowUp.StatusEnum.SUCCEEDED, api.getRefund(payment.getId(), refund.getId(), null).getStatus());
        expect(500L, api.getPayment(payment.getId(), null).getAmountRefunded());
        Payment declined = api.createPayment("java-decline", request("tok_decline"), null);
        Payment held = api.createPayment("java-hold", request("tok_ok").capture(PaymentRequest.CaptureEnum.MANUAL), null);
        FollowUp cancellation = api.createCancellation(held.getId(), "java-cancel", Map.of(), null);
        try {
            api.createRefund(payment.getId(), "java-too-much", new RefundRequest().amount(1500L), null);
            throw new AssertionError("It refunded more than was left");
        } catch (ApiException refusal) {
            expect("not_allowed", Problem.fromJson(refusal.getResponseBody()).getCode());
        }

        List<Event> events = api.listEvents(null, null).getData();
        for (int tries = 0; events.size() < 5 && tries < 100; tries++) {
            Thread.sleep(100);
            events = api.listEvents(null, null).getData();
        }
        expect("14C", events.get(0).getPaymentSucceededEvent().getData().getMetadata().get("seat"));
        expect(refund.getId(), events.get(1).getRefundSucceededEvent().getData().getId());
        expect(declined.getFailure(), events.get(2).getPaymentFailedEvent().getData().getFailure());
        expect(cancellation.getId(), events.get(4).getCancellationSucceededEvent().getData().getId());
        readsALaterVersion(events.get(0).toJson());
        savesAndRenews(api);

        var operator = new OperatorApi(http);
        expect(1, operator.getPaymentHistory(payment.getId()).getRefunds().size());
        expect(2, operator.listProviders().getData().size());
        System.out.println("The Java client paid, refunded and read events.");
    }

    private static void savesAndRenews(ClientApi api) throws Exception {
        var first = new PaymentRequest().amount(900L).currency("EUR").savePaymentMethod(true);
        Payment open = api.createPayment("java-first", first.putPaymentDetailsItem("card", "tok_3ds_native"), null);
        expect(true, open.getNextAction().getData().containsKey("challenge"));
        var result = new CustomerReturn().putDetailsItem("approve", true);
        String method = api.reportCustomerReturn(open.getId(), result, null).getSavedPaymentMethod();
        var renewal = new PaymentRequest().amount(900L).currency("EUR").savedPaymentMethod(method);
        expect("4242", api.createPayment("java-renewal", renewal, null).getCard().getLast4());
        expect("deleted", api.deletePaymentMethod(method).getStatus());
    }

    private static void readsALaterVersion(String json) throws Exception {
        JsonObject event = JsonParser.parseString(json).getAsJsonObject();
        event.getAsJsonObject("data").addProperty("new_member", "x");
        event.getAsJsonObject("data").addProperty("version", 2_000_000_000_001L);
        expect(2_000_000_000_001L, inAPage(event).getPaymentSucceededEvent().getData().getVersion());
        event.addProperty("type", "invoice.invented");
        expect("invoice.invented", inAPage(event).getOtherEvent().getType());
    }

    private static Event inAPage(JsonObject event) throws Exception {
        return EventPage.fromJson("{\"data\": [" + event + "], \"next_cursor\": \"1\"}").getData().get(0);
    }

    private static PaymentRequest request(String token) {
        return new PaymentRequest().amount(1999L).currency("EUR").paymentMethod(token);
    }

    private static void expect(Object expected, Object actual) {
        if (!expected.equals(actual)) {
            throw new AssertionError("Expected " + expected + " but got " + actual);
        }
    }
}
