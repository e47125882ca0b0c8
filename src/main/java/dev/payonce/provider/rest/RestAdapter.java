package dev.payonce.provider.rest;

import static dev.payonce.provider.rest.RestObjects.parse;
import static dev.payonce.provider.rest.RestObjects.text;
import static dev.payonce.provider.rest.RestObjects.view;

import dev.payonce.http.Exchange;
import dev.payonce.http.Request;
import dev.payonce.machine.CallType;
import dev.payonce.machine.Capabilities;
import dev.payonce.machine.Kind;
import dev.payonce.machine.Outcome;
import dev.payonce.machine.ProviderStatus;
import dev.payonce.provider.spi.Adapter;
import dev.payonce.provider.spi.Fact;
import dev.payonce.provider.spi.Instruction;
import dev.payonce.provider.spi.ProviderAccount;
import dev.payonce.provider.spi.ProviderSettings;
import dev.payonce.settings.Secrets;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

final class RestAdapter implements Adapter {

    private static final JsonMapper JSON = JsonMapper.shared();

    private final String baseUrl;
    private final String authorization;
    private final RestWebhooks webhooks;
    private final Capabilities capabilities;
    private final ProviderAccount account;

    RestAdapter(ProviderSettings.Named settings) {
        Boolean idempotent = settings.values().idempotent();
        if (idempotent == null) {
            throw settings.invalid("idempotent", "is required: true only if it honours Idempotency-Key for 24 hours");
        }
        settings.refuse("merchant-account", settings.values().merchantAccount(), "the API key names the account");
        this.baseUrl = settings.baseUrl(null);
        this.account = new ProviderAccount(baseUrl, null, null, settings.apiKey());
        this.authorization = "Bearer " + settings.apiKey();
        this.webhooks = new RestWebhooks(settings.values().webhookSecrets().stream()
                .map(secret -> Secrets.signer("payonce.providers." + settings.name() + ".webhook-secrets", secret))
                .toList());
        this.capabilities = new Capabilities(Duration.ofHours(idempotent ? 24 : 0), true, false, false, false);
    }

    @Override
    public ProviderAccount account() {
        return account;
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
            ProviderStatus view =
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
                    : new Outcome.Answered(ProviderStatus.of(ProviderStatus.State.NOT_FOUND));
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
        return webhooks.read(headers, body);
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
