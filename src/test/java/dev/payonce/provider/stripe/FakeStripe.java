package dev.payonce.provider.stripe;

import static dev.payonce.provider.stripe.StripeBooks.error;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.stripe.Stripe;
import dev.payonce.provider.contract.FakeServer;
import dev.payonce.testing.Api;
import dev.payonce.testing.BusyProvider;
import java.net.URLDecoder;
import java.security.GeneralSecurityException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import tools.jackson.databind.node.ObjectNode;

/** Stripe's door: credentials, idempotency keys with their stored answers, and signed events. It has no search. */
public final class FakeStripe extends FakeServer implements BusyProvider {

    static final String API_KEY = "sk_test_fake";
    static final String SECRET = "whsec_not-a-real-signing-secret";

    /** In place of a token, for requests that list the balance. */
    static final String BALANCE = "/v1/balance_transactions";

    private static final List<String> CREATIONS = List.of("/v1/payment_intents", "/v1/setup_intents", "/v1/customers");

    private final String name;
    private final FakeWallet wallet = new FakeWallet();
    private final FakeBalance balance = new FakeBalance();
    private final Map<String, List<StripeBooks>> intentsByToken = new HashMap<>();

    /** By its own id, and by those of its refunds. */
    private final Map<String, StripeBooks> intentsById = new HashMap<>();

    private final Map<String, Stored> keys = new HashMap<>();
    private final Map<Route, Boolean> crashes = new HashMap<>();
    private final Map<String, Consumer<ObjectNode>> eventEdits = new HashMap<>();

    private record Stored(String path, String form, Answer answer) {}

    public FakeStripe(String name) {
        this.name = name;
    }

    /** Written apart from the SDK, which checks it. */
    static String signature(String secret, Instant at, String body) {
        try {
            Mac mac = Mac.getInstance("HmacSHA256");
            mac.init(new SecretKeySpec(secret.getBytes(UTF_8), "HmacSHA256"));
            byte[] hash = mac.doFinal((at.getEpochSecond() + "." + body).getBytes(UTF_8));
            return "t=" + at.getEpochSecond() + ",v1=" + HexFormat.of().formatHex(hash);
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    static Map<String, String> decode(String form) {
        var params = new HashMap<String, String>();
        Stream.of(Objects.toString(form, "").split("&"))
                .filter(pair -> !pair.isEmpty())
                .map(pair -> pair.split("=", 2))
                .forEach(pair -> params.put(URLDecoder.decode(pair[0], UTF_8), URLDecoder.decode(pair[1], UTF_8)));
        return params;
    }

    /** These requests end in a 500 that is stored under their key, before or after their work is done. */
    synchronized void crash(String token, Step step, boolean afterTheWork) {
        crashes.put(new Route(token, step), afterTheWork);
    }

    /** Changes this token's events before they are signed. */
    synchronized void editEvents(String token, Consumer<ObjectNode> edit) {
        eventEdits.put(token, edit);
    }

    /** Does what Stripe, a bank or a person at the dashboard would. */
    synchronized void act(String token, Consumer<StripeBooks> action) {
        of(token).forEach(books -> {
            books.key = null;
            action.accept(books);
            indexRefunds(books);
        });
    }

    /** What Stripe.js makes of a method of this kind. */
    synchronized String confirmationToken(String kind, boolean setupFutureUsage) {
        String token = Api.token("ctoken_" + kind);
        if (setupFutureUsage) {
            wallet.savingTokens.add(token);
        }
        return token;
    }

    synchronized void toBalance(Consumer<FakeBalance> change) {
        change.accept(balance);
    }

    synchronized <T> T wallet(Function<FakeWallet, T> use) {
        return use.apply(wallet);
    }

    /** The parameters of this token's latest request of this step. */
    Map<String, String> sent(String token, Step step) {
        List<Received> all = received(token, step);
        return params(all.get(all.size() - 1));
    }

    synchronized long intents(String token) {
        return of(token).count();
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public List<String> settings() {
        return List.of(
                "type=stripe",
                "base-url=" + url(),
                "api-key=" + API_KEY,
                "webhook-secrets=" + SECRET,
                "multiple-captures=true");
    }

    @Override
    public boolean hasLookup() {
        return true;
    }

    @Override
    public String token(Card card) {
        return Api.token(
                switch (card) {
                    case APPROVED -> "pm_approved";
                    case DECLINED -> "pm_declined";
                    case CHALLENGED -> "pm_challenged";
                });
    }

    @Override
    public String declineCode() {
        return "insufficient_funds";
    }

    @Override
    public synchronized Books books(String token) {
        return new Books(
                sum(token, books -> books.amount("amount_capturable")),
                sum(token, books -> books.amount("amount_received")),
                sum(token, StripeBooks::refunded));
    }

    @Override
    public synchronized List<Webhook> webhooks(String token, boolean genuine) {
        return of(token)
                .flatMap(books -> books.events.stream())
                .map(published -> {
                    ObjectNode event = published.deepCopy().put("api_version", Stripe.API_VERSION);
                    eventEdits.getOrDefault(token, unchanged -> {}).accept(event);
                    String body = event.toPrettyString();
                    String signature = signature(genuine ? SECRET : SECRET + "x", Instant.now(), body);
                    return new Webhook(event.path("id").asString(), Map.of("Stripe-Signature", signature), body);
                })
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
        of(token).forEach(books -> books.events.clear());
    }

    @Override
    public synchronized List<String> entries(String token) {
        return of(token)
                .flatMap(books -> Stream.concat(Stream.of(books.intent), books.refunds.stream()))
                .map(ObjectNode::toString)
                .toList();
    }

    @Override
    public String endChallenge(String token, boolean passed) {
        act(
                token,
                passed ? StripeBooks::approve : books -> books.decline("payment_intent_authentication_failure", null));
        return "redirect_status=" + (passed ? "succeeded" : "failed");
    }

    @Override
    public void failRefunds(String token) {
        act(token, books -> books.endRefunds("failed"));
    }

    @Override
    protected Route route(Received request) {
        String path = request.uri().getPath();
        if (path.equals(BALANCE)) {
            return new Route(BALANCE, Step.LOOKUP);
        }
        if (CREATIONS.contains(path)) {
            return new Route(StripeBooks.tokenIn(params(request)), Step.PREPARE);
        }
        if (path.endsWith("/detach")) {
            return new Route(path.split("/", -1)[3], Step.CANCEL);
        }
        StripeBooks books = subject(request);
        Step step = request.method().equals("GET")
                ? Step.LOOKUP
                : switch (path.substring(path.lastIndexOf('/') + 1)) {
                    case "confirm" -> Step.CHARGE;
                    case "capture" -> Step.CAPTURE;
                    case "cancel" -> Step.CANCEL;
                    case "refunds" -> Step.REFUND;
                    default -> throw new IllegalArgumentException(path);
                };
        return new Route(books == null ? "" : books.token, step);
    }

    @Override
    protected Answer execute(Received request) {
        if (!("Bearer " + API_KEY).equals(request.header("Authorization"))) {
            return error(401, "invalid_request_error", null);
        }
        Route route = route(request);
        if (route.token().equals(BALANCE)) {
            return balance.list(params(request));
        }
        if (route.step() == Step.LOOKUP) {
            return perform(route.step(), request);
        }
        if (request.uri().getPath().endsWith("/detach")) {
            return wallet.detach(route.token());
        }
        String key = Objects.requireNonNull(request.header("Idempotency-Key"));
        String path = request.uri().getPath();
        Stored stored = keys.get(key);
        if (stored != null) {
            return stored.path().equals(path) && decode(stored.form()).equals(params(request))
                    ? stored.answer().with("Idempotent-Replayed", "true")
                    : error(400, "idempotency_error", null);
        }
        Answer answer = crashes.getOrDefault(route, true) ? perform(route.step(), request) : null;
        if (crashes.containsKey(route)) {
            answer = error(500, "api_error", null).with("Stripe-Should-Retry", "false");
        }
        keys.put(key, new Stored(path, request.body(), answer));
        return answer;
    }

    private Answer perform(Step step, Received request) {
        Map<String, String> params = params(request);
        if (step == Step.PREPARE) {
            return request.uri().getPath().equals("/v1/customers")
                    ? wallet.createCustomer(params)
                    : createIntent(params);
        }
        StripeBooks books = subject(request);
        if (books == null) {
            return error(404, "invalid_request_error", "resource_missing");
        }
        books.key = request.header("Idempotency-Key");
        Answer answer = switch (step) {
            case CHARGE -> new FakeConfirmation(books, params).run();
            case CAPTURE -> books.capture(params);
            case CANCEL -> books.cancel(params.get("cancellation_reason"));
            case REFUND -> books.refund(params);
            default -> lookUp(books, request.uri().getPath(), params);
        };
        books.key = null;
        indexRefunds(books);
        return answer;
    }

    private Answer createIntent(Map<String, String> params) {
        if (params.getOrDefault("payment_method", "").startsWith("pm_unknown")) {
            return error(400, "invalid_request_error", "resource_missing");
        }
        var books = new StripeBooks(params, wallet);
        boolean allowsCards = !books.intent.has("payment_method_types") || params.containsValue("card");
        if (params.containsKey("confirmation_token")
                || params.keySet().stream().anyMatch(name -> name.startsWith("mandate"))
                || (params.containsKey("statement_descriptor") && allowsCards)
                || (books.intent.has("payment_method_types")
                        && params.containsKey("automatic_payment_methods[enabled]"))
                || (books.method != null && !books.allows(books.method))) {
            return error(400, "invalid_request_error", null);
        }
        intentsByToken.computeIfAbsent(books.token, token -> new ArrayList<>(1)).add(books);
        intentsById.put(books.id(), books);
        return books.retrieve(null);
    }

    private static Answer lookUp(StripeBooks books, String path, Map<String, String> params) {
        if (path.equals("/v1/refunds")) {
            return new Answer(200, books.list(Integer.parseInt(params.getOrDefault("limit", "10"))));
        }
        return refundAt(books, path)
                .map(refund -> new Answer(200, refund))
                .findAny()
                .orElseGet(() -> books.retrieve(params.get("expand[0]")));
    }

    private StripeBooks subject(Received request) {
        String path = request.uri().getPath();
        String[] parts = path.split("/", -1);
        if (parts.length < 4) {
            return intentsById.get(params(request).get("payment_intent"));
        }
        return Stream.ofNullable(intentsById.get(parts[3]))
                .filter(books ->
                        path.startsWith("/v1/" + books.intent.path("object").asString() + "s/" + books.id())
                                || refundAt(books, path).findAny().isPresent())
                .findAny()
                .orElse(null);
    }

    private void indexRefunds(StripeBooks books) {
        books.refunds.forEach(refund -> intentsById.put(refund.path("id").asString(), books));
    }

    private static Stream<ObjectNode> refundAt(StripeBooks books, String path) {
        return books.refunds.stream()
                .filter(refund -> path.equals("/v1/refunds/" + refund.path("id").asString()));
    }

    private static Map<String, String> params(Received request) {
        return decode(request.method().equals("GET") ? request.uri().getRawQuery() : request.body());
    }

    private Stream<StripeBooks> of(String token) {
        return intentsByToken.getOrDefault(token, List.of()).stream();
    }

    private long sum(String token, ToLongFunction<StripeBooks> amount) {
        return of(token).mapToLong(amount).sum();
    }
}
