package dev.payonce.api;

import dev.payonce.machine.OperationState;
import dev.payonce.machine.Terms;
import dev.payonce.operation.Origin;
import dev.payonce.operation.PaymentRequest;
import dev.payonce.operation.PaymentSource;
import dev.payonce.operation.ProviderToken;
import dev.payonce.provider.guard.Providers;
import dev.payonce.provider.spi.Adapter;
import dev.payonce.web.Problem;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Decides which providers a new payment may go to, and refuses what one of them could never take. */
@Component
final class PaymentRoutes {

    private final Providers providers;

    PaymentRoutes(Providers providers) {
        this.providers = providers;
    }

    /** The provider, then its fallbacks. {@code termsAt} gives the payment's terms for a route. */
    List<String> of(Origin origin, Function<List<String>, Terms> termsAt) {
        PaymentRequest request = origin.request();
        PaymentSource.SavedMethod saved = origin.source().savedMethod();
        List<String> route = saved == null ? List.of(chosenProvider(request)) : providersOf(saved, request.provider());
        if (request.fallbacks() != null) {
            route = Stream.concat(
                            Stream.of(route.get(0)),
                            request.fallbacks().stream().map(PaymentRequest.Fallback::provider))
                    .toList();
        } else if (route.size() > 1) {
            // The client did not choose these, so one that cannot take the payment is only passed over.
            List<String> able = route.stream()
                    .filter(name -> objections(origin, termsAt.apply(List.of(name)), name)
                            .isEmpty())
                    .toList();
            route = able.isEmpty() ? route.subList(0, 1) : able;
        }
        check(origin, termsAt.apply(route));
        return route;
    }

    private String chosenProvider(PaymentRequest request) {
        String name = request.provider() == null ? providers.defaultName() : request.provider();
        if (name == null) {
            throw Problem.invalid("provider", "is required, because there are several and none is the default");
        }
        return name;
    }

    /** The one that the client named; or else all that have a token, the default provider first. */
    private List<String> providersOf(PaymentSource.SavedMethod saved, @Nullable String named) {
        List<String> names = saved.tokens().stream()
                .map(ProviderToken::provider)
                .filter(name -> named == null ? providers.find(name).isPresent() : name.equals(named))
                .sorted(Comparator.comparing(name -> !name.equals(providers.defaultName())))
                .toList();
        if (names.isEmpty()) {
            throw named == null
                    ? Problem.notAllowed("The payment method has no token at a provider that is still configured.")
                    : Problem.invalid("provider", "is not one at which the saved payment method has a token");
        }
        return names;
    }

    private void check(Origin origin, Terms terms) {
        var errors = new LinkedHashSet<Problem.FieldError>();
        for (int hop = 0; hop < terms.route().size(); hop++) {
            String name = terms.route().get(hop);
            String path = hop == 0 ? "" : "fallbacks[" + (hop - 1) + "].";
            if (providers.find(name).isEmpty()) {
                errors.add(new Problem.FieldError(path + "provider", "is not a configured provider"));
            } else if (terms.route().indexOf(name) < hop) {
                errors.add(new Problem.FieldError(path + "provider", "is already tried earlier"));
            } else {
                for (Adapter.Objection objection : objections(origin, terms, name)) {
                    boolean ownToken = List.of("payment_method", "customer").contains(objection.field());
                    errors.add(new Problem.FieldError((ownToken ? path : "") + objection.field(), objection.message()));
                }
            }
        }
        Map<String, Map<String, Object>> options =
                origin.request().checkoutOrNone().providerOptions();
        if (options != null) {
            options.forEach((name, values) -> errors.addAll(checkOptions(name, values)));
        }
        if (!errors.isEmpty()) {
            throw Problem.invalid(errors.stream().limit(Problem.MAX_ERRORS).toList());
        }
    }

    private List<Problem.FieldError> checkOptions(String name, Map<String, Object> options) {
        return providers
                .find(name)
                .map(provider -> provider.objectionsToOptions(options).stream()
                        .map(objection -> new Problem.FieldError(objection.field(), objection.message()))
                        .toList())
                .orElse(List.of(new Problem.FieldError("provider_options." + name, "is not a configured provider")));
    }

    private List<Adapter.Objection> objections(Origin origin, Terms terms, String name) {
        return providers.get(name).objectionsToPayment(origin.instruction(new OperationState(terms), name));
    }
}
