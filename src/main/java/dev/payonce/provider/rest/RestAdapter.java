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
import dev.payonce.machine.SavedToken;
import dev.payonce.provider.spi.Adapter;
import dev.payonce.provider.spi.Fact;
import dev.payonce.provider.spi.Feature;
import dev.payonce.provider.spi.Instruction;
import dev.payonce.provider.spi.ProviderAccount;
import dev.payonce.provider.spi.ReportFormat;
import java.net.URI;
import java.time.Duration;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Speaks the protocol of docs/provider-protocol.md. */
final class RestAdapter implements Adapter {

    private final String baseUrl;
    private final Map<String, String> headers;
    private final RestWebhooks webhooks;
    private final RestReport report;
    private final Capabilities capabilities;
    private final ProviderAccount account;

    /** With no API key, Payonce adds an access token. */
    RestAdapter(String baseUrl, @Nullable String apiKey, boolean idempotent, RestWebhooks webhooks, RestReport report) {
        this.report = report;
        this.baseUrl = baseUrl;
        this.account = new ProviderAccount(baseUrl, null, null, apiKey);
        this.headers = apiKey == null
                ? Map.of("Accept", "application/json")
                : Map.of("Accept", "application/json", "Authorization", "Bearer " + apiKey);
        this.webhooks = webhooks;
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
    public Set<Feature> features() {
        return EnumSet.allOf(Feature.class);
    }

    @Override
    public Request request(CallType type, Instruction instruction) {
        String charge = baseUrl + "/charges/" + instruction.charge().reference();
        return switch (type) {
            case SUBMIT -> submit(instruction, charge);
            case LOOKUP ->
                Request.get(
                        URI.create(
                                instruction.kind() == Kind.CHARGE
                                        ? charge
                                        : baseUrl + "/operations/" + instruction.reference()),
                        headers);
            case VOID -> Request.post(URI.create(charge + "/revert"), headers, "");
            case COMPLETE -> post(charge + "/complete", null, RestBodies.completion(instruction));
            case PREPARE, REVERSE -> throw new IllegalArgumentException("the rest protocol has no " + type);
        };
    }

    @Override
    public Request detach(SavedToken token) {
        return post(baseUrl + "/payment-methods/detach", null, RestBodies.detachment(token));
    }

    private Request submit(Instruction instruction, String chargeUrl) {
        return instruction.kind() == Kind.CHARGE
                ? post(baseUrl + "/charges", instruction.reference(), RestBodies.charge(instruction))
                : post(
                        chargeUrl + "/" + instruction.kind().name().toLowerCase(Locale.ROOT) + "s",
                        instruction.reference(),
                        RestBodies.followUp(instruction));
    }

    private Request post(String url, @Nullable String key, ObjectNode body) {
        var all = new HashMap<>(headers);
        all.put("Content-Type", "application/json");
        if (key != null) {
            all.put("Idempotency-Key", key);
        }
        return Request.post(URI.create(url), all, body.toString());
    }

    @Override
    public Outcome read(CallType type, Instruction instruction, Exchange.Response response) {
        JsonNode body = parse(response.body());
        String code = text(body, "code");
        int status = response.status();
        if (status == 200 || status == 201) {
            ProviderStatus view = instruction.reference().equals(text(body, "reference"))
                    ? view(body, instruction.kind() == Kind.CHARGE)
                    : null;
            return view != null
                    ? new Outcome.Answered(view)
                    : new Outcome.Ambiguous(
                            "HTTP " + status + " that is unreadable or about another reference", null, false);
        }
        if (status == 404 && "not_found".equals(code)) {
            // To a refund, capture or cancellation it says that the charge is unknown, so nothing was done.
            return type == CallType.SUBMIT && instruction.kind() != Kind.CHARGE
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

    @Override
    public List<ReportFormat> reportFormats() {
        return List.of(report);
    }

    @Override
    public String redact(String body) {
        return RestObjects.withoutSecrets(body);
    }
}
