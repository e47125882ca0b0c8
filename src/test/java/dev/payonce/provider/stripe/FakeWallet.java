package dev.payonce.provider.stripe;

import dev.payonce.provider.contract.FakeServer.Answer;
import dev.payonce.testing.Api;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import tools.jackson.databind.node.ObjectNode;

/** What an account keeps across intents: customers, their methods and mandates, and ConfirmationTokens. */
final class FakeWallet {

    /** The parameters that each was created with. */
    final Map<String, Map<String, String>> customers = new HashMap<>();

    /** The customer of each attached method. */
    final Map<String, String> owners = new HashMap<>();

    final Set<String> mandated = new HashSet<>();
    final Set<String> detached = new HashSet<>();

    /** Made by Elements with {@code setupFutureUsage}. */
    final Set<String> savingTokens = new HashSet<>();

    final Set<String> usedTokens = new HashSet<>();

    Answer createCustomer(Map<String, String> params) {
        String id = Api.token("cus");
        customers.put(id, params);
        ObjectNode customer = Api.JSON.createObjectNode().put("id", id).put("object", "customer");
        StripeBooks.tag(customer, params);
        return new Answer(200, customer);
    }

    /** An attached method needs its own customer, and a detached one is spent. */
    boolean allows(String method, String customer) {
        return !detached.contains(method)
                && (!owners.containsKey(method) || owners.get(method).equals(customer));
    }

    Answer detach(String method) {
        if (owners.remove(method) == null) {
            ObjectNode body = Api.JSON.createObjectNode();
            body.putObject("error")
                    .put("type", "invalid_request_error")
                    .put("message", "This method is not attached to a customer.");
            return new Answer(400, body);
        }
        detached.add(method);
        return new Answer(200, new FakeMethod(method).object());
    }
}
