package dev.payonce.provider.stripe;

import static java.util.Objects.requireNonNullElse;

import com.stripe.model.PaymentIntent;
import com.stripe.model.StripeError;
import com.stripe.net.ApiResource;
import dev.payonce.http.Exchange;
import dev.payonce.machine.CallType;
import dev.payonce.machine.Kind;
import dev.payonce.machine.Outcome;
import dev.payonce.machine.ProviderStatus;
import dev.payonce.provider.spi.Instruction;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Reads Stripe's other answers. Their messages can quote tokens and keys, so only codes are passed on. */
final class StripeErrors {

    /** The intent has moved on, and it may have been an earlier request of ours that moved it. */
    private static final Set<String> MOVED_ON =
            Set.of("payment_intent_unexpected_state", "setup_intent_unexpected_state", "charge_already_captured");

    private static final Set<String> UNREFUNDABLE =
            Set.of("charge_already_refunded", "charge_disputed", "charge_not_refundable", "refund_disputed_payment");

    private static final Pattern CODE = Pattern.compile("[a-z0-9_]{1,80}");

    private StripeErrors() {}

    static Outcome read(CallType type, Instruction instruction, Exchange.Response response) {
        int status = response.status();
        StripeError error = parse(response.body());
        String code = requireNonNullElse(error.getCode(), "");
        String kind = requireNonNullElse(error.getType(), "");
        String name = code.isEmpty() ? kind : code;
        String cause = CODE.matcher(name).matches() ? response + " " + name : response.toString();
        if (status == 401 || status == 403 || status == 429) {
            return new Outcome.NotExecuted(cause, response.retryAfter());
        }
        String shouldRetry = response.headers().getFirst("Stripe-Should-Retry");
        boolean refused = (status == 400 || status == 402 || status == 404)
                && (kind.equals("card_error") || kind.equals("invalid_request_error"))
                && !code.equals("idempotency_key_in_use");
        if (!refused || "true".equals(shouldRetry)) {
            // A stored 500 is all that its key will ever get. An idempotency error says that the key has been used.
            boolean stored = "true".equals(response.headers().getFirst("Idempotent-Replayed"))
                    || (status == 400 && kind.equals("idempotency_error"));
            boolean storedError = shouldRetry == null ? stored : shouldRetry.equals("false");
            return new Outcome.Ambiguous(cause, response.retryAfter(), storedError);
        }
        return switch (type) {
            case PREPARE, SUBMIT -> submission(type, instruction, error, name, cause);
            case VOID ->
                MOVED_ON.contains(code) || error.getPaymentIntent() != null
                        ? voidRefused(instruction, error)
                        : new Outcome.Rejected(name);
            case REVERSE -> UNREFUNDABLE.contains(code) ? new Outcome.Irreversible(code) : new Outcome.Rejected(name);
            // Stripe gave us the id, so a 404 means a key of another account, and never that nothing was charged.
            case LOOKUP, COMPLETE -> new Outcome.Rejected(name);
        };
    }

    /** Stripe gives no code for a method that is no longer attached, so its message has to do. */
    static boolean isDetached(Exchange.Response response) {
        StripeError error = parse(response.body());
        return switch (response.status()) {
            case 200 -> true;
            case 400, 404 ->
                "resource_missing".equals(error.getCode())
                        || requireNonNullElse(error.getMessage(), "").contains("not attached");
            default -> false;
        };
    }

    private static Outcome submission(
            CallType type, Instruction instruction, StripeError error, String name, String cause) {
        boolean declined = "card_error".equals(error.getType());
        if (!declined && !MOVED_ON.contains(name)) {
            return new Outcome.Rejected(name);
        }
        ProviderStatus reported = type == CallType.SUBMIT ? embedded(instruction, error) : null;
        if (reported != null
                && reported.state() != ProviderStatus.State.NOT_FOUND
                && reported.state() != ProviderStatus.State.NOT_STARTED) {
            boolean explained = declined && reported.state() == ProviderStatus.State.DECLINED;
            return new Outcome.Answered(explained ? StripeDeclines.explain(reported, error) : reported);
        }
        return declined
                ? new Outcome.Answered(StripeDeclines.explain(ProviderStatus.of(ProviderStatus.State.DECLINED), error))
                : new Outcome.Ambiguous(cause, null, true);
    }

    /** The error may be a stored one, so its intent is believed only in a status that cannot change. */
    private static Outcome voidRefused(Instruction instruction, StripeError error) {
        ProviderStatus reported = embedded(instruction, error);
        return reported != null && (reported.captured() || reported.state() == ProviderStatus.State.REVERTED)
                ? new Outcome.Answered(reported)
                : new Outcome.Irreversible(error.getCode());
    }

    private static @Nullable ProviderStatus embedded(Instruction instruction, StripeError error) {
        if (error.getSetupIntent() != null) {
            return StripeStatuses.of(instruction, error.getSetupIntent());
        }
        PaymentIntent intent = error.getPaymentIntent();
        return intent == null || instruction.kind() == Kind.REFUND
                ? null
                : StripeStatuses.of(instruction, intent, false);
    }

    /** Blank for a body that is not Stripe's, such as a proxy's page. */
    private static StripeError parse(String body) {
        try {
            JsonNode error = JsonMapper.shared().readTree(body).path("error");
            return error.isObject()
                    ? ApiResource.GSON.fromJson(error.toString(), StripeError.class)
                    : new StripeError();
        } catch (RuntimeException notStripes) {
            return new StripeError();
        }
    }
}
