package dev.payonce.provider.adyen;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.standardwebhooks.Webhook;
import dev.payonce.machine.Card;
import dev.payonce.provider.adyen.AdyenBooks.Modification;
import dev.payonce.provider.adyen.AdyenBooks.Payment;
import dev.payonce.provider.contract.FakeServer;
import dev.payonce.provider.contract.FakeServer.Answer;
import dev.payonce.provider.contract.SimulatedProvider.Books;
import dev.payonce.provider.contract.SimulatedProvider.Step;
import dev.payonce.testing.Api;
import dev.payonce.testing.BusyProvider;
import java.net.URLEncoder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Adyen's Checkout API: no lookup, no fence, stored answers, and nothing but a receipt for a modification. */
public final class FakeAdyen extends FakeServer implements BusyProvider {

    private static final String API_KEY = "adyen-key-0123456789";

    private final String name;
    private final boolean multiplePartialCaptures;
    private final Map<String, StoredMethod> stored = new HashMap<>();
    private final Map<String, AdyenBooks> cards = new HashMap<>();
    private final Map<String, Answer> answersByKey = new HashMap<>();
    private final Map<String, String> tokensByPsp = new HashMap<>();

    /** Only to tell which test a request belongs to. */
    private final Map<String, String> tokensByReference = new HashMap<>();

    public FakeAdyen(String name) {
        this(name, false);
    }

    FakeAdyen(String name, boolean multiplePartialCaptures) {
        this.name = name;
        this.multiplePartialCaptures = multiplePartialCaptures;
    }

    static String error(int status, String code) {
        return Api.JSON
                .createObjectNode()
                .put("status", status)
                .put("errorCode", code)
                .toString();
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public List<String> settings() {
        return List.of(
                "type=adyen",
                "base-url=" + url() + "/v72",
                "api-key=" + API_KEY,
                "merchant-account=" + NotificationItems.MERCHANT,
                "webhook-secrets=" + NotificationItems.KEY + "," + NotificationItems.TOKEN_KEY);
    }

    @Override
    public boolean hasLookup() {
        return false;
    }

    @Override
    public String token(Card card) {
        return Api.token(card.name());
    }

    @Override
    public String declineCode() {
        return "insufficient_funds";
    }

    @Override
    public synchronized Books books(String token) {
        return cards.containsKey(token) ? card(token).totals() : Books.NOTHING;
    }

    @Override
    public synchronized List<Webhook> webhooks(String token, boolean genuine) {
        List<ObjectNode> items = card(token).items;
        return IntStream.range(0, items.size())
                .mapToObj(i -> webhook("item " + i, items.get(i), genuine))
                .toList();
    }

    @Override
    public synchronized List<Webhook> takeWebhooks(String token) {
        List<Webhook> taken = webhooks(token, true);
        dropWebhooks(token);
        return taken;
    }

    @Override
    public synchronized void dropWebhooks(String token) {
        card(token).items.clear();
    }

    @Override
    public synchronized List<String> entries(String token) {
        return card(token).payments.stream().map(Payment::toString).toList();
    }

    private static Webhook webhook(String id, ObjectNode item, boolean genuine) {
        if (item.has("eventId")) {
            String key = genuine ? NotificationItems.TOKEN_KEY : NotificationItems.OTHER_KEY;
            String body = item.toString();
            return new Webhook(
                    id, Map.of("hmacsignature", NotificationItems.hmac(body, key), "protocol", "HmacSHA256"), body);
        }
        String key = genuine ? NotificationItems.KEY : NotificationItems.OTHER_KEY;
        return new Webhook(id, Map.of(), NotificationItems.batch(NotificationItems.signed(item, key)));
    }

    /** The tokens of this card that can be charged. */
    synchronized List<String> storedIds(String token) {
        return stored.values().stream()
                .filter(method -> method.active && method.card.equals(token))
                .map(method -> method.id)
                .toList();
    }

    @Override
    public synchronized String endChallenge(String token, boolean passed) {
        Payment payment = card(token).payments.get(0);
        payment.passedChallenge = passed;
        return "redirectResult=" + URLEncoder.encode(payment.redirectResult, UTF_8);
    }

    @Override
    public void failRefunds(String token) {
        toPayment(token, payment -> payment.failRefunds("REFUND_FAILED"));
    }

    public void chargeBack(String token) {
        toPayment(token, payment -> payment.tell("CHARGEBACK", true, payment.outside(payment.value)));
    }

    /** Something happens at Adyen to this card's first payment. */
    synchronized void toPayment(String token, Consumer<Payment> change) {
        change.accept(card(token).payments.get(0));
    }

    synchronized void toCard(String token, Consumer<AdyenBooks> change) {
        change.accept(card(token));
        card(token).payments.forEach(payment -> tokensByPsp.put(payment.psp, token));
    }

    @Override
    protected Route route(Received request) {
        JsonNode body = Api.JSON.readTree(request.body());
        String[] path = request.uri().getPath().split("/", -1);
        if (request.method().equals("DELETE")) {
            StoredMethod method = stored.get(path[path.length - 1]);
            return new Route(method == null ? "" : method.card, Step.LOOKUP);
        }
        return switch (path[path.length - 1]) {
            case "payments" -> {
                String token = cardOf(body.path("paymentMethod"));
                tokensByReference.put(body.path("reference").asString(""), token);
                yield new Route(token, Step.CHARGE);
            }
            case "details" -> new Route(tokenOf(cameBackWith(body)), Step.COMPLETE);
            case "captures" -> new Route(tokenAt(path), Step.CAPTURE);
            case "refunds", "reversals" -> new Route(tokenAt(path), Step.REFUND);
            case "cancels" ->
                new Route(
                        body.has("paymentReference")
                                ? tokensByReference.getOrDefault(
                                        body.get("paymentReference").asString(), "")
                                : tokenAt(path),
                        Step.CANCEL);
            default -> new Route("", Step.LOOKUP);
        };
    }

    @Override
    protected Answer execute(Received request) {
        String key = request.header("Idempotency-Key");
        if (!API_KEY.equals(request.header("X-API-Key"))) {
            return new Answer(401, error(401, "000"));
        }
        if (key == null) {
            return process(request);
        }
        return key.length() > 64
                ? new Answer(422, error(422, "702"))
                : answersByKey.computeIfAbsent(key, unseen -> process(request));
    }

    private Answer process(Received request) {
        JsonNode body = Api.JSON.readTree(request.body());
        String[] path = request.uri().getPath().split("/", -1);
        Route route = route(request);
        AdyenBooks card = card(route.token());
        if (request.method().equals("DELETE")) {
            return delete(stored.get(path[path.length - 1]), request.uri().getQuery());
        }
        if (route.step() == Step.LOOKUP) {
            return new Answer(404, error(404, "000"));
        }
        if (route.step() == Step.COMPLETE) {
            Payment payment = find(card, cameBackWith(body));
            return payment == null ? new Answer(422, error(422, "14_003")) : FakePayments.complete(payment, body);
        }
        if (!NotificationItems.MERCHANT.equals(body.path("merchantAccount").asString(""))) {
            return new Answer(403, error(403, "901"));
        }
        return route.step() == Step.CHARGE ? pay(route.token(), body) : modify(card, path, body);
    }

    /** Tests name a new card or bank account by the one member that all of Adyen's components send. */
    private String cardOf(JsonNode method) {
        String id = method.path("storedPaymentMethodId").asString("");
        if (id.isEmpty()) {
            return method.path("checkoutAttemptId").asString("");
        }
        return stored.containsKey(id) ? stored.get(id).card : id;
    }

    private Answer pay(String token, JsonNode body) {
        if (!FakePayments.isValid(body)) {
            return new Answer(422, error(422, "14_030"));
        }
        String type = body.at("/paymentMethod/type").asString("");
        String shopper = body.path("shopperReference").asString("");
        StoredMethod used =
                stored.get(body.at("/paymentMethod/storedPaymentMethodId").asString(""));
        if (used != null && !(used.active && used.shopper.equals(shopper) && used.type.equals(type))) {
            return new Answer(422, error(422, "800"));
        }
        Payment payment = card(token)
                .open(
                        body.path("reference").asString(),
                        body.at("/amount/value").asLong(),
                        body.at("/amount/currency").asString(),
                        body.at("/additionalData/manualCapture").asString("").equals("true"));
        payment.type = type;
        tokensByPsp.put(payment.psp, token);
        if (body.path("storePaymentMethod").asBoolean(false)) {
            payment.toStore = new StoredMethod(shopper, type, token);
            stored.put(payment.toStore.id, payment.toStore);
        }
        return FakePayments.start(token, card(token), payment, body);
    }

    private static Answer delete(StoredMethod method, String query) {
        if (method == null
                || !method.active
                || !query.equals(
                        "merchantAccount=" + NotificationItems.MERCHANT + "&shopperReference=" + method.shopper)) {
            return new Answer(422, error(422, "803"));
        }
        method.active = false;
        return new Answer(204, "");
    }

    private static Answer modify(AdyenBooks card, String[] path, JsonNode body) {
        String psp = AdyenBooks.newPsp();
        Payment payment = find(card, named(path));
        if (body.has("paymentReference")) {
            card.technicalCancel(psp, body.get("paymentReference").asString());
        } else if (payment == null) {
            return new Answer(422, error(422, "167"));
        } else {
            var asked = new Modification(
                    psp,
                    body.path("reference").asString(payment.reference),
                    body.at("/amount/value").asLong(payment.value));
            switch (path[path.length - 1]) {
                case "captures" -> payment.capture(asked);
                case "refunds" -> payment.refund("REFUND", asked);
                case "reversals" -> payment.reverse(asked);
                default -> payment.cancel("CANCELLATION", asked);
            }
        }
        return new Answer(201, ((ObjectNode) body).put("pspReference", psp).put("status", "received"));
    }

    private static Predicate<Payment> named(String[] path) {
        return payment -> payment.psp.equals(path[path.length - 2]);
    }

    private static Predicate<Payment> cameBackWith(JsonNode body) {
        return payment -> FakePayments.completes(body, payment);
    }

    private static Payment find(AdyenBooks card, Predicate<Payment> wanted) {
        return card.payments.stream().filter(wanted).findAny().orElse(null);
    }

    private String tokenAt(String[] path) {
        return tokensByPsp.getOrDefault(path[path.length - 2], "");
    }

    private String tokenOf(Predicate<Payment> wanted) {
        return cards.keySet().stream()
                .filter(token -> find(cards.get(token), wanted) != null)
                .findAny()
                .orElse("");
    }

    private AdyenBooks card(String token) {
        return cards.computeIfAbsent(token, unseen -> new AdyenBooks(multiplePartialCaptures));
    }
}
