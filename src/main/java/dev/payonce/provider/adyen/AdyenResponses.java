package dev.payonce.provider.adyen;

import static java.util.Objects.requireNonNull;

import com.adyen.model.ApiError;
import com.adyen.model.checkout.JSON;
import com.adyen.model.checkout.PaymentCaptureResponse;
import com.adyen.model.checkout.PaymentResponse;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.payonce.http.Exchange;
import dev.payonce.machine.CallType;
import dev.payonce.machine.CustomerAction;
import dev.payonce.machine.Kind;
import dev.payonce.machine.Outcome;
import dev.payonce.machine.ProviderStatus;
import dev.payonce.machine.ProviderStatus.State;
import dev.payonce.machine.RevertName;
import dev.payonce.provider.spi.Instruction;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads Adyen's responses. */
final class AdyenResponses {

    private static final String STILL_RUNNING = "704";
    private static final String KEY_STORE_DOWN = "703";

    /** The account has no acquirer for this card or currency. It comes as a 500, although nothing was attempted. */
    private static final Pattern NOT_SUPPORTED = Pattern.compile("905(_\\d+)?");

    /** These blame the request or the account's set-up. Adyen sends some as a 500, although nothing was attempted. */
    private static final Set<String> REJECTING_TYPES = Set.of("validation", "configuration");

    private static final Set<Integer> REJECTING_STATUSES = Set.of(404, 405, 413, 415, 500);

    private static final Set<String> PAYMENT_MEMBERS =
            Set.of("resultCode", "pspReference", "merchantReference", "amount", "refusalReason");
    private static final Set<String> RECEIPT_MEMBERS = Set.of("status", "reference", "pspReference");
    private static final Set<String> ERROR_MEMBERS = Set.of("errorCode", "errorType");

    /** No contract for this shopper, and no such stored method. */
    private static final Set<String> TOKEN_UNKNOWN = Set.of("800", "803");

    private static final Pattern ERROR_CODE = Pattern.compile("\\w{1,16}");

    private AdyenResponses() {}

    static Outcome read(CallType type, Instruction instruction, Exchange.Response response) {
        if (!response.isSuccess()) {
            return error(response);
        }
        if (type.isRevert() || instruction.kind() != Kind.CHARGE) {
            return receipt(type, instruction, response);
        }
        // The answer to /payments/details has the same members.
        JsonNode json = tree(response);
        PaymentResponse payment = parse(json, PaymentResponse.class, PAYMENT_MEMBERS);
        if (payment == null || payment.getResultCode() == null) {
            return unreadable(response);
        }
        var answer = new PaymentAnswer(payment, json);
        if (type == CallType.COMPLETE && !isAbout(instruction, payment)) {
            return ofAnotherOrNone(instruction, answer);
        }
        String reference = payment.getMerchantReference();
        if (reference != null && !reference.equals(instruction.reference())) {
            return unreadable(response);
        }
        ProviderStatus reported = answer.status(instruction);
        String result = payment.getResultCode().getValue();
        return reported != null
                ? new Outcome.Answered(reported)
                : new Outcome.Ambiguous(response + " with a result " + result + " that cannot be followed", null, true);
    }

    /** A 404 does not count: Adyen gives that for a path that it does not know. */
    static boolean isTokenGone(Exchange.Response response) {
        return response.isSuccess()
                || TOKEN_UNKNOWN.contains(tree(response).path("errorCode").asText());
    }

    private static boolean isAbout(Instruction instruction, PaymentResponse payment) {
        return payment.getMerchantReference() != null
                ? payment.getMerchantReference().equals(instruction.reference())
                : instruction.providerId() != null && instruction.providerId().equals(payment.getPspReference());
    }

    /**
     * The customer chose the text, and may have brought that of a cheaper payment. That is no fault of Adyen's. A further
     * challenge settles nothing, so it may be shown unless it is known to be another payment's; its id is not taken.
     */
    private static Outcome ofAnotherOrNone(Instruction instruction, PaymentAnswer answer) {
        if (answer.payment().getMerchantReference() != null) {
            return new Outcome.Rejected("another_payment");
        }
        boolean hasOtherId =
                instruction.providerId() != null && answer.payment().getPspReference() != null;
        CustomerAction next = answer.nextChallenge();
        return next == null || hasOtherId
                ? new Outcome.Rejected("payment_not_named")
                : new Outcome.Answered(ProviderStatus.of(State.PENDING).withAction(next));
    }

    /** Received is not done: a webhook will tell. Every modification's receipt has the members read here. */
    private static Outcome receipt(CallType type, Instruction instruction, Exchange.Response response) {
        PaymentCaptureResponse receipt = parse(tree(response), PaymentCaptureResponse.class, RECEIPT_MEMBERS);
        String sent = type.isRevert()
                ? RevertReference.of(instruction.reference(), requireNonNull(instruction.revert()))
                        .toString()
                : instruction.reference();
        if (receipt == null
                || receipt.getStatus() != PaymentCaptureResponse.StatusEnum.RECEIVED
                || (receipt.getReference() != null && !receipt.getReference().equals(sent))) {
            return unreadable(response);
        }
        // A revert's pspReference is its own, and must never replace the payment's.
        return new Outcome.Answered(
                type.isRevert()
                        ? ProviderStatus.of(State.REVERTING).by(new RevertName(null, receipt.getPspReference()))
                        : ProviderStatus.of(State.PENDING, null, receipt.getPspReference()));
    }

    private static Outcome error(Exchange.Response response) {
        ApiError error = parse(tree(response), ApiError.class, ERROR_MEMBERS);
        String code = error == null ? null : error.getErrorCode();
        if (code != null && !ERROR_CODE.matcher(code).matches()) {
            code = null; // it goes into logs
        }
        String cause = response + (code == null ? "" : ", error " + code);
        int status = response.status();
        if (status == 401 || status == 403 || status == 429) {
            return new Outcome.NotExecuted(cause, response.retryAfter());
        }
        // Without a code it may be a proxy's answer. The header promises a safe repeat, not that nothing happened.
        if (code == null
                || code.equals(STILL_RUNNING)
                || code.equals(KEY_STORE_DOWN)
                || "true".equalsIgnoreCase(response.headers().getFirst("transient-error"))) {
            return new Outcome.Ambiguous(cause, response.retryAfter(), false);
        }
        String type = error == null ? null : error.getErrorType();
        boolean blamesUs = type != null && REJECTING_TYPES.contains(type) && REJECTING_STATUSES.contains(status);
        if (status == 400
                || status == 422
                || blamesUs
                || NOT_SUPPORTED.matcher(code).matches()) {
            return new Outcome.Rejected(code);
        }
        // Adyen keeps this answer under the key, although the issuer may have acted.
        return new Outcome.Ambiguous(cause, response.retryAfter(), true);
    }

    private static Outcome unreadable(Exchange.Response response) {
        return new Outcome.Ambiguous(response + " that is unreadable or about another reference", null, false);
    }

    /** Reads only these members, so that a surprise in another cannot put a payment in doubt. */
    private static <T> @Nullable T parse(JsonNode json, Class<T> model, Set<String> members) {
        try {
            return json instanceof ObjectNode object
                    ? JSON.getMapper().treeToValue(object.deepCopy().retain(members), model)
                    : null;
        } catch (JsonProcessingException notThatModel) {
            return null;
        }
    }

    private static JsonNode tree(Exchange.Response response) {
        try {
            return JSON.getMapper().readTree(response.body());
        } catch (JsonProcessingException notJson) {
            return MissingNode.getInstance();
        }
    }
}
