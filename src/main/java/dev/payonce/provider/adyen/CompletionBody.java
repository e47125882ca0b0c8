package dev.payonce.provider.adyen;

import static java.util.Objects.requireNonNullElse;

import com.adyen.model.checkout.JSON;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.payonce.provider.spi.Instruction;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The body of a request to {@code /payments/details}, from what the customer came back with. */
final class CompletionBody {

    private CompletionBody() {}

    /** Empty if the customer brought nothing that Adyen could use. */
    static Optional<ObjectNode> of(Instruction instruction) {
        if (instruction.returnDetails() != null) {
            return ofComponent(instruction.returnDetails());
        }
        return RedirectResult.in(requireNonNullElse(instruction.returnQuery(), ""))
                .map(result -> {
                    ObjectNode body = JSON.getMapper().createObjectNode();
                    body.putObject("details").put("redirectResult", result);
                    return body;
                });
    }

    /** What tells one result from another. A redirect's is the same however it was passed, and as in version 0.1.0. */
    static String identity(ObjectNode body) {
        JsonNode redirectResult = body.at("/details/redirectResult");
        return redirectResult.isTextual()
                        && body.size() == 1
                        && body.get("details").size() == 1
                ? redirectResult.textValue()
                : body.toString();
    }

    /** Takes {@code state.data} or its {@code details}. Other members could turn the payment into a mere authentication. */
    private static Optional<ObjectNode> ofComponent(String json) {
        if (!(parse(json) instanceof ObjectNode all)) {
            return Optional.empty();
        }
        JsonNode paymentData = all.remove("paymentData");
        JsonNode details = all.has("details") ? all.get("details") : all;
        if (!details.isObject() || details.isEmpty()) {
            return Optional.empty();
        }
        ObjectNode body = JSON.getMapper().createObjectNode();
        body.set("details", details);
        if (paymentData != null && paymentData.isTextual()) {
            body.set("paymentData", paymentData);
        }
        return Optional.of(body);
    }

    private static @Nullable JsonNode parse(String json) {
        try {
            return JSON.getMapper().readTree(json);
        } catch (JsonProcessingException notJson) {
            return null;
        }
    }
}
