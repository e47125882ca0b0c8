package dev.payonce.provider.adyen;

import dev.payonce.machine.Kind;
import dev.payonce.machine.SavedToken;
import dev.payonce.money.Money;
import dev.payonce.provider.spi.Browser;
import dev.payonce.provider.spi.Checkout;
import dev.payonce.provider.spi.Instruction;
import dev.payonce.provider.spi.Recurring;
import dev.payonce.provider.spi.Shopper;
import dev.payonce.testing.Api;
import java.util.Map;
import java.util.function.Consumer;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.JsonNode;

/** Builds the instruction for a charge, for tests that send nothing. It starts as a plain one by token. */
final class Charges {

    int format = Checkout.CURRENT_FORMAT;
    Money amount = Samples.AMOUNT;
    String token = "token";
    String customer = "shopper";
    String returnUrl = "https://shop.example/done";
    boolean manual;
    boolean present = true;
    Browser browser;
    String orderId;
    Shopper shopper;
    JsonNode details;
    boolean save;
    SavedToken saved;
    Recurring recurring;
    String statement;
    Map<String, Object> options = Map.of();

    static Instruction byToken(Consumer<Charges> change) {
        var charge = new Charges();
        change.accept(charge);
        return charge.build();
    }

    /** With no customer. */
    static Instruction byDetails(JsonNode details, Consumer<Charges> change) {
        return byToken(charge -> {
            charge.token = null;
            charge.customer = null;
            charge.details = details;
            change.accept(charge);
        });
    }

    /** The customer is back with the component's result, and the details have been erased. */
    static Instruction returning(String psp, String result) {
        Instruction.Charge charge =
                byDetails(null, saving -> saving.save = true).charge();
        return new Instruction(
                Kind.CHARGE, Samples.CHARGE, Samples.AMOUNT, psp, charge, null, "", result, false, false);
    }

    private Instruction build() {
        Map<String, Object> map =
                details == null ? null : Api.JSON.convertValue(details, new TypeReference<Map<String, Object>>() {});
        var checkout = new Checkout(format, orderId, shopper, map, save, saved, recurring, statement, options, false);
        var charge = new Instruction.Charge(
                Samples.CHARGE, null, amount, token, customer, null, returnUrl, manual, present, browser, checkout);
        return new Instruction(Kind.CHARGE, Samples.CHARGE, amount, null, charge, null, null, null, false, false);
    }
}
