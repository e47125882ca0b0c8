package dev.payonce.provider.adyen;

import static java.util.Objects.requireNonNull;

import com.adyen.model.ApiError;
import com.adyen.model.checkout.Amount;
import com.adyen.model.checkout.CheckoutRedirectAction;
import com.adyen.model.checkout.JSON;
import com.adyen.model.checkout.PaymentCaptureResponse;
import com.adyen.model.checkout.PaymentResponse;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.payonce.http.Exchange;
import dev.payonce.machine.CallType;
import dev.payonce.machine.Kind;
import dev.payonce.machine.Outcome;
import dev.payonce.machine.ProviderStatus;
import dev.payonce.machine.ProviderStatus.State;
import dev.payonce.machine.RevertName;
import dev.payonce.money.Money;
import dev.payonce.provider.spi.Instruction;
import java.util.Locale;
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
            Set.of("resultCode", "pspReference", "merchantReference", "amount", "refusalReason", "action");
    private static final Set<String> RECEIPT_MEMBERS = Set.of("status", "reference", "pspReference");
    private static final Set<String> ERROR_MEMBERS = Set.of("errorCode", "errorType");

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
        PaymentResponse payment = parse(response, PaymentResponse.class, PAYMENT_MEMBERS);
        if (payment == null || payment.getResultCode() == null) {
            return unreadable(response);
        }
        String reference = payment.getMerchantReference();
        if (type == CallType.COMPLETE && !isAbout(instruction, payment)) {
            // The customer chose the text, and may have brought that of a cheaper payment. That is no fault of Adyen's.
            return new Outcome.Rejected(reference == null ? "payment_not_named" : "another_payment");
        }
        return reference == null || reference.equals(instruction.reference())
                ? result(instruction, payment, response)
                : unreadable(response);
    }

    private static boolean isAbout(Instruction instruction, PaymentResponse payment) {
        return payment.getMerchantReference() != null
                ? payment.getMerchantReference().equals(instruction.reference())
                : instruction.providerId() != null && instruction.providerId().equals(payment.getPspReference());
    }

    private static Outcome result(Instruction instruction, PaymentResponse payment, Exchange.Response response) {
        String id = payment.getPspReference();
        Amount named = payment.getAmount();
        Money amount = named == null
                ? null
                : AdyenAmounts.fromAdyen(named.getValue(), named.getCurrency()).orElseThrow();
        String result = payment.getResultCode().getValue();
        ProviderStatus reported = switch (payment.getResultCode()) {
            case AUTHORISED -> id == null ? null : ProviderStatus.of(State.SUCCEEDED, amount, id);
            case PARTIALLYAUTHORISED ->
                amount == null || amount.equals(instruction.amount())
                        ? null
                        : ProviderStatus.of(State.SUCCEEDED, amount, id);
            // The amount is the one authorised, which says nothing of a refusal.
            case REFUSED, ERROR, CANCELLED ->
                ProviderStatus.of(State.DECLINED, null, id)
                        .withCode(RefusalReasons.code(payment.getRefusalReason(), result.toLowerCase(Locale.ROOT)));
            case RECEIVED, PENDING -> ProviderStatus.of(State.PENDING, null, id);
            case REDIRECTSHOPPER -> redirect(payment);
            default -> null;
        };
        return reported != null
                ? new Outcome.Answered(reported)
                : new Outcome.Ambiguous(response + " with a result " + result + " that cannot be followed", null, true);
    }

    /** Null for a redirect that takes more than a link, such as a form to post. */
    private static @Nullable ProviderStatus redirect(PaymentResponse payment) {
        return payment.getAction() != null
                        && payment.getAction().getActualInstance() instanceof CheckoutRedirectAction action
                        && action.getUrl() != null
                        && !"POST".equalsIgnoreCase(action.getMethod())
                ? ProviderStatus.of(State.PENDING, null, payment.getPspReference())
                        .withRedirect(action.getUrl())
                : null;
    }

    /** Received is not done: a webhook will tell. Every modification's receipt has the members read here. */
    private static Outcome receipt(CallType type, Instruction instruction, Exchange.Response response) {
        PaymentCaptureResponse receipt = parse(response, PaymentCaptureResponse.class, RECEIPT_MEMBERS);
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
        ApiError error = parse(response, ApiError.class, ERROR_MEMBERS);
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
    private static <T> @Nullable T parse(Exchange.Response response, Class<T> model, Set<String> members) {
        try {
            ObjectMapper mapper = JSON.getMapper();
            return mapper.readTree(response.body()) instanceof ObjectNode object
                    ? mapper.treeToValue(object.retain(members), model)
                    : null;
        } catch (JsonProcessingException notThatModel) {
            return null;
        }
    }
}
