package dev.payonce.routing;

import dev.payonce.money.Money;
import java.util.Map;

/**
 * What rules may ask about a payment.
 *
 * @param client the name that the client's rows carry, which a rename keeps
 */
public record RouteRequest(String client, Money amount, boolean customerPresent, Map<String, String> metadata) {}
