package dev.payonce.provider.stripe;

import dev.payonce.machine.Kind;
import dev.payonce.provider.spi.Adapter.Objection;
import dev.payonce.provider.spi.Checkout;
import dev.payonce.provider.spi.Instruction;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** What Stripe would refuse in a new charge, or would do differently from what Payonce then reports. */
final class StripeObjections {

    private static final int LONGEST_DESCRIPTOR = 22;
    private static final int SHORTEST_WHOLE_DESCRIPTOR = 5;
    private static final Pattern DESCRIPTOR = Pattern.compile("[ -~\\p{IsLatin}&&[^<>\\\\'\"*]]*");

    /** Stripe keeps 50 keys, of which we need seven, and one more for each of a hold's 40 captures. */
    private static final int SPARE_METADATA = 43;

    private static final int SPARE_METADATA_WITH_CAPTURES = 3;

    private final Instruction.Charge charge;
    private final Checkout checkout;
    private final List<Objection> objections = new ArrayList<>();

    private StripeObjections(Instruction.Charge charge) {
        this.charge = charge;
        this.checkout = charge.checkout();
    }

    static List<Objection> to(Instruction instruction) {
        var found = new StripeObjections(instruction.charge());
        StripeAmounts.objection(instruction.amount()).ifPresent(found.objections::add);
        // Once it has an intent, a charge has passed these, and its details may be erased.
        if (instruction.kind() == Kind.CHARGE && instruction.providerId() == null) {
            found.method();
            found.descriptor();
            found.options();
        }
        return List.copyOf(found.objections);
    }

    private void method() {
        Optional<ChosenMethod> method = ChosenMethod.of(charge);
        if (method.isEmpty()) {
            add(
                    "payment_details",
                    "must name one ConfirmationToken or PaymentMethod, as in {\"confirmation_token\": \"ctoken_...\"}");
        } else if (method.get().isConfirmationToken() && !charge.customerPresent()) {
            add("customer_present", "must be true for a ConfirmationToken");
        } else if (checkout.save() && !charge.customerPresent() && !IntentParams.isSetup(charge)) {
            add("save_payment_method", "needs the customer present at Stripe, unless the amount is 0");
        }
        if (OnlineMandate.isSent(charge) && OnlineMandate.of(charge).isEmpty()) {
            add(
                    "payment_details",
                    "must have a mandate_data.customer_acceptance of type online, with the customer's"
                            + " online.ip_address (or shopper.ip_address) and online.user_agent");
        }
    }

    private void descriptor() {
        String given = checkout.statementDescriptor();
        if (given == null || IntentParams.isSetup(charge)) {
            return;
        }
        String text = given.strip();
        int shortest = IntentParams.takesWholeDescriptor(checkout) ? SHORTEST_WHOLE_DESCRIPTOR : 1;
        if (text.length() < shortest || text.length() > LONGEST_DESCRIPTOR) {
            add(
                    "statement_descriptor",
                    "must have " + shortest + " to " + LONGEST_DESCRIPTOR + " characters at Stripe");
        } else if (!DESCRIPTOR.matcher(text).matches()) {
            add("statement_descriptor", "must have only Latin characters at Stripe, and none of < > \\ ' \" *");
        } else if (text.chars().noneMatch(Character::isLetter)) {
            add("statement_descriptor", "must have a letter at Stripe");
        }
    }

    private void options() {
        Object types = checkout.options().get(StripeOptions.METHOD_TYPES);
        if (types != null && !(types instanceof List<?>)) {
            add("provider_options", "must give Stripe's payment_method_types as an array");
        }
        Map<String, Object> options = StripeOptions.forCreation(checkout);
        if (options.get("metadata") instanceof Map<?, ?> metadata) {
            int spare = checkout.multipleCaptures() ? SPARE_METADATA_WITH_CAPTURES : SPARE_METADATA;
            if (metadata.size() > spare) {
                add("provider_options", "must have at most " + spare + " keys in Stripe's metadata for this payment");
            }
            if (metadata.keySet().stream().anyMatch(key -> String.valueOf(key).startsWith("payonce_"))) {
                add("provider_options", "must have no key in Stripe's metadata that starts with payonce_");
            }
        }
        // It would make a hold of what Payonce reports as paid, or the reverse.
        if (options.get("payment_method_options") instanceof Map<?, ?> byType
                && byType.values().stream()
                        .anyMatch(ofType ->
                                ofType instanceof Map<?, ?> members && members.containsKey("capture_method"))) {
            add("provider_options", "must not set a capture_method at Stripe; send capture");
        }
    }

    private void add(String field, String message) {
        objections.add(new Objection(field, message));
    }
}
