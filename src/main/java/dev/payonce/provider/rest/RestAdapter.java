package dev.payonce.provider.rest;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.standardwebhooks.Webhook;
import com.standardwebhooks.exceptions.WebhookVerificationException;
import dev.payonce.http.Exchange;
import dev.payonce.http.Request;
import dev.payonce.machine.CallType;
import dev.payonce.machine.Capabilities;
import dev.payonce.machine.Happening;
import dev.payonce.machine.Kind;
import dev.payonce.machine.Outcome;
import dev.payonce.machine.View;
import dev.payonce.money.Money;
import dev.payonce.provider.Adapter;
import dev.payonce.provider.Fact;
import dev.payonce.provider.Instruction;
import dev.payonce.provider.ProviderSettings;
import dev.payonce.provider.WebhookException;
import dev.payonce.settings.Secrets;
import java.net.URI;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.MissingNode;
import tools.jackson.databind.node.ObjectNode;

final class RestAdapter implements Adapter {

    private static final JsonMapper JSON = JsonMapper.shared();

    private final String baseUrl;
    private final String authorization;
    private final List<Webhook> signers;
    private final Capabilities capabilities;

    RestAdapter(ProviderSettings.Named settings) {
        Boolean idempotent = settings.values().idempotent();
        if (idempotent == null) {
            throw settings.invalid("idempotent", "is required: true only if it honours Idempotency-Key for 24 hours");
        }
        settings.refuse("merchant-account", settings.values().merchantAccount(), "the API key names the account");
        this.baseUrl = settings.baseUrl(null);
        this.authorization = "Bearer " + settings.apiKey();
        this.signers = settings.values().webhookSecrets().stream()
                .map(secret -> Secrets.signer("payonce.providers." + settings.name() + ".webhook-secrets", secret))
                .toList();
        this.capabilities = new Capabilities(Duration.ofHours(idempotent ? 24 : 0), true, false, false, false);
    }

    @Override
    public Capabilities capabilities() {
        return capabilities;
    }

    @Override
    public Request request(CallType type, Instruction order) {
        String charge = baseUrl + "/charges/" + order.charge().reference();
        Map<String, String> headers = Map.of("Authorization", authorization, "Accept", "application/json");
        return switch (type) {
            case SUBMIT -> submit(order, charge);
            case LOOKUP ->
                Request.get(
                        URI.create(order.kind() == Kind.CHARGE ? charge : baseUrl + "/operations/" + order.reference()),
                        headers);
            case VOID -> Request.post(URI.create(charge + "/revert"), headers, "");
            case PREPARE, COMPLETE, REVERSE -> throw new IllegalArgumentException("the rest protocol has no " + type);
        };
    }

    private Request submit(Instruction order, String chargeUrl) {
        ObjectNode body = JSON.createObjectNode()
                .put("reference", order.reference())
                .put("amount", order.amount().minor());
        String url = chargeUrl + "/" + order.kind().name().toLowerCase(Locale.ROOT) + "s";
        if (order.kind() == Kind.CHARGE) {
            Instruction.Charge charge = order.charge();
            url = baseUrl + "/charges";
            body.put("currency", order.amount().code())
                    .put("payment_method", charge.paymentMethod())
                    .put("capture", !charge.manualCapture())
                    .put("customer_present", charge.customerPresent())
                    .put("customer", charge.customer())
                    .put("description", charge.description())
                    .put("return_url", charge.returnUrl())
                    .removeNulls();
        }
        var headers = Map.of(
                "Authorization",
                authorization,
                "Accept",
                "application/json",
                "Content-Type",
                "application/json",
                "Idempotency-Key",
                order.reference());
        return Request.post(URI.create(url), headers, JSON.writeValueAsString(body));
    }

    @Override
    public Outcome read(CallType type, Instruction order, Exchange.Response response) {
        JsonNode body = parse(response.body());
        String code = text(body, "code");
        int status = response.status();
        if (status == 200 || status == 201) {
            View view =
                    order.reference().equals(text(body, "reference")) ? view(body, order.kind() == Kind.CHARGE) : null;
            return view != null
                    ? new Outcome.Answered(view)
                    : new Outcome.Ambiguous(
                            "HTTP " + status + " that is unreadable or about another reference", null, false);
        }
        if (status == 404 && "not_found".equals(code)) {
            // To a refund, capture or cancellation it says that the charge is unknown, so nothing was done.
            return type == CallType.SUBMIT && order.kind() != Kind.CHARGE
                    ? new Outcome.Rejected(code)
                    : new Outcome.Answered(View.of(View.State.NOT_FOUND));
        }
        if (status == 422 && type == CallType.VOID && "not_revertible".equals(code)) {
            return new Outcome.Irreversible(code);
        }
        return switch (status) {
            case 400, 422 -> new Outcome.Rejected(code);
            case 401, 403, 429 -> new Outcome.NotExecuted(response.toString(), response.retryAfter());
            default -> new Outcome.Ambiguous(response.toString(), response.retryAfter(), false);
        };
    }

    @Override
    public List<Fact> webhook(HttpHeaders headers, String body) {
        if (signers.stream().noneMatch(signer -> verifies(signer, headers, body))) {
            throw WebhookException.forged("The signature is wrong, or its timestamp is more than 5 minutes off.");
        }
        JsonNode event = parse(body);
        if (!event.isObject()) {
            throw WebhookException.unreadable("The body is not a JSON object.");
        }
        boolean isCharge = "charge.updated".equals(text(event, "type"));
        if (!isCharge && !"operation.updated".equals(text(event, "type"))) {
            return List.of();
        }
        String reference = text(event.path("data"), "reference");
        View view = view(event.path("data"), isCharge);
        if (reference == null || view == null) {
            throw WebhookException.unreadable("data needs a reference, a known status, an amount and a currency.");
        }
        String id = requireNonNull(headers.getFirst("webhook-id"));
        return List.of(new Fact(id, new Fact.ByReference(reference, isCharge), new Happening.Seen(view)));
    }

    private static boolean verifies(Webhook signer, HttpHeaders headers, String body) {
        var signed = new HashMap<String, List<String>>();
        for (String name : List.of("webhook-id", "webhook-timestamp", "webhook-signature")) {
            signed.put(name, headers.getOrEmpty(name));
        }
        try {
            signer.verify(body, signed);
            return true;
        } catch (WebhookVerificationException | IllegalArgumentException e) {
            return false;
        }
    }

    /** Null if it is not a well-formed charge or operation. */
    private static @Nullable View view(JsonNode node, boolean isCharge) {
        View.State state = switch (requireNonNullElse(text(node, "status"), "")) {
            case "succeeded" -> View.State.SUCCEEDED;
            case "pending" -> View.State.PENDING;
            case "declined" -> View.State.DECLINED;
            case "reverting" -> isCharge ? View.State.REVERTING : null;
            case "reverted" -> isCharge ? View.State.REVERTED : null;
            default -> null;
        };
        JsonNode amount = node.path("amount");
        Money money = Money.currencyOf(requireNonNullElse(text(node, "currency"), ""))
                .filter(currency -> amount.isIntegralNumber() && amount.canConvertToLong())
                .map(currency -> new Money(amount.longValue(), currency))
                .orElse(null);
        // A fence has no amount. Money is only believed to have moved with one.
        boolean needsAmount = node.hasNonNull("amount") || state == View.State.SUCCEEDED;
        if (state == null || (money == null && needsAmount)) {
            return null;
        }
        return new View(state, money, text(node, "id"), text(node, "decline_code"), text(node, "redirect_url"), false);
    }

    private static JsonNode parse(String body) {
        try {
            return JSON.readTree(body);
        } catch (JacksonException notJson) {
            return MissingNode.getInstance();
        }
    }

    private static @Nullable String text(JsonNode node, String member) {
        JsonNode value = node.path(member);
        return value.isString() || value.isNumber() ? value.asString() : null;
    }

    @Component
    static class Type implements Adapter.Factory {

        @Override
        public String type() {
            return "rest";
        }

        @Override
        public Adapter create(ProviderSettings.Named settings) {
            return new RestAdapter(settings);
        }
    }
}
