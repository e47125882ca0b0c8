package dev.payonce.provider.adyen;

import static java.util.Objects.requireNonNull;

import com.adyen.model.ApiError;
import com.adyen.model.checkout.Amount;
import com.adyen.model.checkout.CheckoutRedirectAction;
import com.adyen.model.checkout.JSON;
import com.adyen.model.checkout.PaymentCaptureResponse;
import com.adyen.model.checkout.PaymentResponse;
import com.fasterxml.jackson.core.JsonProcessingException;
import dev.payonce.http.Exchange;
import dev.payonce.machine.CallType;
import dev.payonce.machine.Kind;
import dev.payonce.machine.Outcome;
import dev.payonce.machine.ProviderStatus;
import dev.payonce.machine.ProviderStatus.State;
import dev.payonce.money.Money;
import dev.payonce.provider.spi.Instruction;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads Adyen's responses. */
final class Answers {

    private static final String STILL_RUNNING = "704";
    private static final String KEY_STORE_DOWN = "703";

    /** The account has no acquirer for this card or currency. It comes as a 500, although nothing was attempted. */
    private static final Pattern NOT_SUPPORTED = Pattern.compile("905(_\\d+)?");

    private static final Pattern ERROR_CODE = Pattern.compile("\\w{1,16}");

    private Answers() {}

    static Outcome read(CallType type, Instruction order, Exchange.Response response) {
        if (!response.isSuccess()) {
            return error(response);
        }
        if (type.isRevert() || order.kind() != Kind.CHARGE) {
            return receipt(type, order, response);
        }
        // The answer to /payments/details has the same members.
        PaymentResponse payment = parse(response, PaymentResponse.class);
        if (payment == null || payment.getResultCode() == null) {
            return unreadable(response);
        }
        String reference = payment.getMerchantReference();
        if (type == CallType.COMPLETE && !isAbout(order, payment)) {
            // The customer chose the text, and may have brought that of a cheaper payment. That is no fault of Adyen's.
            return new Outcome.Rejected(reference == null ? "payment_not_named" : "another_payment");
        }
        return reference == null || reference.equals(order.reference())
                ? result(order, payment, response)
                : unreadable(response);
    }

    private static boolean isAbout(Instruction order, PaymentResponse payment) {
        return payment.getMerchantReference() != null
                ? payment.getMerchantReference().equals(order.reference())
                : order.providerId() != null && order.providerId().equals(payment.getPspReference());
    }

    private static Outcome result(Instruction order, PaymentResponse payment, Exchange.Response response) {
        String id = payment.getPspReference();
        Amount named = payment.getAmount();
        Money amount = named == null
                ? null
                : Amounts.fromAdyen(named.getValue(), named.getCurrency()).orElseThrow();
        String result = payment.getResultCode().getValue();
        ProviderStatus view = switch (payment.getResultCode()) {
            case AUTHORISED -> id == null ? null : ProviderStatus.of(State.SUCCEEDED, amount, id);
            case PARTIALLYAUTHORISED ->
                amount == null || amount.equals(order.amount()) ? null : ProviderStatus.of(State.SUCCEEDED, amount, id);
            // The amount is the one authorised, which says nothing of a refusal.
            case REFUSED, ERROR, CANCELLED ->
                ProviderStatus.of(State.DECLINED, null, id)
                        .withCode(Refusals.code(payment.getRefusalReason(), result.toLowerCase(Locale.ROOT)));
            case RECEIVED, PENDING -> ProviderStatus.of(State.PENDING, null, id);
            case REDIRECTSHOPPER -> redirect(payment);
            default -> null;
        };
        return view != null
                ? new Outcome.Answered(view)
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
    private static Outcome receipt(CallType type, Instruction order, Exchange.Response response) {
        PaymentCaptureResponse receipt = parse(response, PaymentCaptureResponse.class);
        String sent = type.isRevert()
                ? RevertReference.of(order.reference(), requireNonNull(order.revert()))
                        .toString()
                : order.reference();
        if (receipt == null
                || receipt.getStatus() != PaymentCaptureResponse.StatusEnum.RECEIVED
                || (receipt.getReference() != null && !receipt.getReference().equals(sent))) {
            return unreadable(response);
        }
        // A revert's pspReference is its own, and must never replace the payment's.
        return new Outcome.Answered(
                type.isRevert()
                        ? ProviderStatus.of(State.REVERTING)
                        : ProviderStatus.of(State.PENDING, null, receipt.getPspReference()));
    }

    private static Outcome error(Exchange.Response response) {
        ApiError error = parse(response, ApiError.class);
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
        if (status == 400 || status == 422 || NOT_SUPPORTED.matcher(code).matches()) {
            return new Outcome.Rejected(code);
        }
        // Adyen keeps this answer under the key, although the issuer may have acted.
        return new Outcome.Ambiguous(cause, response.retryAfter(), true);
    }

    private static Outcome unreadable(Exchange.Response response) {
        return new Outcome.Ambiguous(response + " that is unreadable or about another reference", null, false);
    }

    private static <T> @Nullable T parse(Exchange.Response response, Class<T> model) {
        try {
            return JSON.getMapper().readValue(response.body(), model);
        } catch (JsonProcessingException notThatModel) {
            return null;
        }
    }
}
