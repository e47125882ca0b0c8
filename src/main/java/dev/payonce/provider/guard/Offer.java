package dev.payonce.provider.guard;

import dev.payonce.provider.spi.Adapter;
import dev.payonce.provider.spi.Feature;
import dev.payonce.provider.spi.Instruction;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What one provider can be asked for beyond charging a token: its adapter's features, narrowed by its settings. */
final class Offer {

    private final String name;
    private final Set<Feature> features;
    private final boolean multipleCaptures;
    private final List<String> allowedOptions;
    private final Set<String> reservedOptions;

    Offer(ProviderConfig config, Adapter adapter) {
        this.name = config.name();
        this.features = adapter.features();
        this.multipleCaptures = config.settings().multipleCaptures();
        this.allowedOptions = config.settings().allowedOptions();
        this.reservedOptions = adapter.reservedOptions();
        if (multipleCaptures && !features.contains(Feature.MULTIPLE_CAPTURES)) {
            throw config.invalid("multiple-captures", "does not apply: this adapter captures a hold only once");
        }
        if (!allowedOptions.isEmpty() && !features.contains(Feature.OPTIONS)) {
            throw config.invalid("allowed-options", "does not apply: this adapter passes no options on");
        }
        for (String option : allowedOptions) {
            if (reservedOptions.stream().anyMatch(reserved -> isWithin(option, reserved))) {
                throw config.invalid("allowed-options", "must not name " + option + ", which Payonce sets itself");
            }
        }
    }

    List<Adapter.Objection> objections(Instruction.Charge charge) {
        var objections = new ArrayList<Adapter.Objection>();
        if (charge.paymentMethod() == null && !features.contains(Feature.PAYMENT_DETAILS)) {
            objections.add(
                    new Adapter.Objection("payment_details", "is not taken by " + name + "; send a payment_method"));
        }
        if (charge.checkout().save() && !features.contains(Feature.SAVING)) {
            objections.add(new Adapter.Objection("save_payment_method", "is not possible at " + name));
        }
        if (charge.checkout().multipleCaptures() && !multipleCaptures) {
            objections.add(new Adapter.Objection(
                    "capture", "cannot be multiple at " + name + ", whose setting multiple-captures is off"));
        }
        return objections;
    }

    List<Adapter.Objection> objections(Map<String, Object> options) {
        var objections = new ArrayList<Adapter.Objection>();
        options.forEach((option, value) -> check(option, value, objections));
        return objections;
    }

    private void check(String option, Object value, List<Adapter.Objection> objections) {
        String field = "provider_options." + name + "." + option;
        if (value instanceof Map<?, ?> object && !object.isEmpty()) {
            object.forEach((member, inner) -> check(option + "." + member, inner, objections));
        } else if (reservedOptions.stream().anyMatch(own -> isWithin(option, own) || isWithin(own, option))) {
            objections.add(new Adapter.Objection(field, "is set by Payonce itself"));
        } else if (allowedOptions.stream().noneMatch(allowed -> isWithin(option, allowed))) {
            objections.add(new Adapter.Objection(field, "is not among this provider's allowed-options"));
        }
    }

    private static boolean isWithin(String path, String parent) {
        return path.equals(parent) || path.startsWith(parent + ".");
    }
}
