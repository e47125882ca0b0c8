package dev.payonce.routing;

import static java.util.Objects.requireNonNullElse;

import dev.payonce.money.Money;
import dev.payonce.operation.Origin;
import dev.payonce.operation.PaymentRequest;
import java.util.Map;

/**
 * What rules may ask about a payment.
 *
 * @param client the name that the client's rows carry, which a rename keeps
 */
public record RouteRequest(String client, Money amount, boolean customerPresent, Map<String, String> metadata) {

    public static RouteRequest of(Origin payment) {
        PaymentRequest request = payment.request();
        return new RouteRequest(
                payment.client(),
                request.money(),
                requireNonNullElse(request.customerPresent(), true),
                requireNonNullElse(request.metadata(), Map.of()));
    }
}
