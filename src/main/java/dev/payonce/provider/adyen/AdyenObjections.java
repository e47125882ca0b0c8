package dev.payonce.provider.adyen;

import dev.payonce.machine.Kind;
import dev.payonce.money.Money;
import dev.payonce.provider.spi.Adapter.Objection;
import dev.payonce.provider.spi.Instruction;
import dev.payonce.provider.spi.Shopper;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What Adyen could never accept, or would carry out differently from how Payonce records it. */
final class AdyenObjections {

    // The lengths in Adyen's schema.
    static final int MAX_ORIGIN = 80;
    static final int MAX_TOKEN = 64;
    private static final int MIN_SHOPPER_REFERENCE = 3;
    private static final int MAX_SHOPPER_REFERENCE = 256;
    private static final int MAX_RETURN_URL = 1024;

    private static final Pattern STATEMENT = Pattern.compile("[a-zA-Z0-9 .,'_?+*/-]*");

    private final List<Objection> found = new ArrayList<>();

    private AdyenObjections() {}

    static List<Objection> to(Instruction instruction) {
        var objections = new AdyenObjections();
        objections.checkAmount(instruction.amount());
        if (instruction.kind() != Kind.CHARGE) {
            objections.checkFollowUp(instruction.charge());
        } else if (instruction.returnQuery() != null || instruction.returnDetails() != null) {
            objections.checkReturn(instruction);
        } else {
            objections.checkMethod(instruction.charge());
            objections.checkTexts(instruction.charge());
        }
        return objections.found;
    }

    static Objection tooLong(String field, int most) {
        return new Objection(field, "must have at most " + most + " characters at Adyen");
    }

    private void checkAmount(Money amount) {
        if (AdyenAmounts.toAdyen(amount).isEmpty()) {
            add("amount", "must be a multiple of 100: Adyen takes only whole " + amount.code());
        }
    }

    private void checkFollowUp(Instruction.Charge charge) {
        if (charge.providerId() == null) {
            add("provider_id", "is unknown, and Adyen finds a payment only by that");
        }
    }

    private void checkReturn(Instruction instruction) {
        if (CompletionBody.of(instruction).isPresent()) {
            return;
        }
        if (instruction.returnDetails() != null) {
            add("details", "must be the state.data that Adyen's component gave to onAdditionalDetails");
        } else {
            add("query", "must hold redirectResult=..., of at most " + RedirectResult.MAX_LENGTH + " characters");
        }
    }

    private void checkMethod(Instruction.Charge charge) {
        ComponentData component = ComponentData.of(charge.checkout());
        checkCustomer(charge.customer(), charge.paymentMethod() != null || (component != null && component.isStored()));
        if (charge.paymentMethod() != null) {
            if (charge.paymentMethod().length() > MAX_TOKEN) {
                add("payment_method", "must be a storedPaymentMethodId, of at most 64 characters");
            }
            checkType(charge, PaymentBody.tokenType(charge));
        } else if (component != null) {
            found.addAll(component.objections());
            if (!component.type().isBlank()) {
                checkType(charge, component.type());
            }
        }
    }

    private void checkCustomer(@Nullable String customer, boolean stored) {
        boolean fits = customer != null
                && customer.length() >= MIN_SHOPPER_REFERENCE
                && customer.length() <= MAX_SHOPPER_REFERENCE;
        if (stored && !fits) {
            add("customer", "must be the shopperReference that the method is stored under, of 3 to 256 characters");
        } else if (customer != null && !fits) {
            add("customer", "must have 3 to 256 characters at Adyen, or be left out");
        }
    }

    /** The type is not quoted, since it comes from the customer. */
    private void checkType(Instruction.Charge charge, String type) {
        if (charge.amount().minor() == 0) {
            if (MethodTypes.needsAmountToSave(type)) {
                add("amount", "must be above 0: Adyen saves this payment method only with a real payment");
            }
        } else if (charge.manualCapture() && !MethodTypes.canHold(type)) {
            add("capture", "must be automatic: Adyen is not known to hold money with this payment method");
        } else if (charge.checkout().multipleCaptures() && !MethodTypes.isCard(type)) {
            add("capture", "can be multiple at Adyen only with a card");
        }
    }

    private void checkTexts(Instruction.Charge charge) {
        if (charge.returnUrl() != null && charge.returnUrl().length() > MAX_RETURN_URL) {
            found.add(tooLong("return_url", MAX_RETURN_URL));
        }
        String origin = charge.browser() == null ? null : charge.browser().origin();
        if (origin != null && origin.length() > MAX_ORIGIN) {
            found.add(tooLong("browser.origin", MAX_ORIGIN));
        }
        String statement = charge.checkout().statementDescriptor();
        if (statement != null && !STATEMENT.matcher(statement).matches()) {
            add("statement_descriptor", "may hold only a-z, A-Z, 0-9, spaces and . , ' _ - ? + * / at Adyen");
        }
        Shopper shopper = charge.checkout().shopper();
        if (shopper != null) {
            found.addAll(ShopperDetails.objections(shopper));
        }
    }

    private void add(String field, String message) {
        found.add(new Objection(field, message));
    }
}
