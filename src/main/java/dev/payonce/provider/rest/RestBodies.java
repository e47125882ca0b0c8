package dev.payonce.provider.rest;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.payonce.machine.SavedToken;
import dev.payonce.provider.spi.Checkout;
import dev.payonce.provider.spi.Instruction;
import dev.payonce.provider.spi.Recurring;
import java.util.Locale;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** The protocol's request bodies. A member that came after version 0.1.0 is there only if the client used its feature. */
final class RestBodies {

    private static final JsonMapper JSON = JsonMapper.builder()
            .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
            .changeDefaultPropertyInclusion(include -> include.withValueInclusion(JsonInclude.Include.NON_NULL))
            .build();

    private RestBodies() {}

    static ObjectNode charge(Instruction instruction) {
        Instruction.Charge charge = instruction.charge();
        Checkout checkout = charge.checkout();
        SavedToken saved = checkout.savedToken();
        Recurring recurring = checkout.recurring();
        return start(instruction)
                .put("currency", instruction.amount().code())
                .put("payment_method", charge.paymentMethod())
                .put("capture", !charge.manualCapture())
                .put("customer_present", charge.customerPresent())
                .put("customer", charge.customer())
                .put("description", charge.description())
                .put("return_url", charge.returnUrl())
                .put("save", checkout.save() ? Boolean.TRUE : null)
                .put("recurring", recurring == null ? null : recurring.name().toLowerCase(Locale.ROOT))
                .put("network_transaction_id", saved == null ? null : saved.networkTransactionId())
                .put("statement_descriptor", checkout.statementDescriptor())
                .put("multiple_captures", checkout.multipleCaptures() ? Boolean.TRUE : null)
                .set("shopper", JSON.valueToTree(checkout.shopper()))
                .set("payment_details", JSON.valueToTree(checkout.paymentDetails()))
                .set("options", checkout.options().isEmpty() ? null : JSON.valueToTree(checkout.options()))
                .removeNulls();
    }

    static ObjectNode followUp(Instruction instruction) {
        return instruction.leavesRest() ? start(instruction).put("final", false) : start(instruction);
    }

    static ObjectNode completion(Instruction instruction) {
        return JSON.createObjectNode().set("details", JSON.readTree(requireNonNull(instruction.returnDetails())));
    }

    static ObjectNode detachment(SavedToken token) {
        return JSON.createObjectNode()
                .put("payment_method", token.paymentMethod())
                .put("customer", token.customer())
                .removeNulls();
    }

    private static ObjectNode start(Instruction instruction) {
        return JSON.createObjectNode()
                .put("reference", instruction.reference())
                .put("amount", instruction.amount().minor());
    }
}
