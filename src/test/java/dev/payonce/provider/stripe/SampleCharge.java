package dev.payonce.provider.stripe;

import dev.payonce.http.Request;
import dev.payonce.machine.CallType;
import dev.payonce.machine.Kind;
import dev.payonce.machine.SavedToken;
import dev.payonce.money.Money;
import dev.payonce.provider.spi.Checkout;
import dev.payonce.provider.spi.Instruction;
import dev.payonce.provider.spi.Recurring;
import dev.payonce.provider.spi.Shopper;
import dev.payonce.testing.Api;
import java.util.List;
import java.util.Map;
import tools.jackson.core.type.TypeReference;

/** A charge of 10.99 USD with the reference {@code ours}, for a test to vary. */
final class SampleCharge {

    Money amount = Samples.AMOUNT;
    String token = "pm_1";
    String customer;
    String description;
    String returnUrl;
    boolean manual;
    boolean present = true;
    int format = Checkout.CURRENT_FORMAT;
    String orderId;
    Shopper shopper;
    Map<String, Object> details;
    boolean save;
    SavedToken saved;
    Recurring recurring;
    String descriptor;
    Map<String, Object> options = Map.of();
    boolean inParts;

    /** Single quotes stand for double ones. */
    static Map<String, Object> map(String json) {
        return Api.JSON.convertValue(Samples.json(json), new TypeReference<Map<String, Object>>() {});
    }

    SampleCharge byDetails(String json) {
        token = null;
        details = map(json);
        return this;
    }

    Instruction instruction(String intent) {
        return new Instruction(Kind.CHARGE, "ours", amount, intent, charge(intent), null, null, null, false, false);
    }

    Instruction followUp(Kind kind, String reference, long minor, boolean leavesRest) {
        return new Instruction(
                kind,
                reference,
                new Money(minor, amount.currency()),
                null,
                charge("pi_1"),
                null,
                null,
                null,
                leavesRest,
                false);
    }

    Request prepare() {
        return Samples.STRIPE.request(CallType.PREPARE, instruction(null));
    }

    Request submit() {
        return Samples.STRIPE.request(CallType.SUBMIT, instruction("pi_1"));
    }

    Map<String, String> creation() {
        return FakeStripe.decode(prepare().body());
    }

    Map<String, String> confirmation() {
        return FakeStripe.decode(submit().body());
    }

    /** Each as its field and message. */
    List<String> objections() {
        return Samples.STRIPE.objections(instruction(null)).stream()
                .map(objection -> objection.field() + " " + objection.message())
                .toList();
    }

    private Instruction.Charge charge(String intent) {
        var checkout =
                new Checkout(format, orderId, shopper, details, save, saved, recurring, descriptor, options, inParts);
        return new Instruction.Charge(
                "ours", intent, amount, token, customer, description, returnUrl, manual, present, null, checkout);
    }
}
