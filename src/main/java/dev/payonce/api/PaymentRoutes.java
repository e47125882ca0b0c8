package dev.payonce.api;

import dev.payonce.gap.Gaps;
import dev.payonce.machine.OperationState;
import dev.payonce.machine.Routing;
import dev.payonce.machine.Terms;
import dev.payonce.operation.Operation;
import dev.payonce.operation.Origin;
import dev.payonce.operation.PaymentRequest;
import dev.payonce.provider.guard.Providers;
import dev.payonce.provider.spi.Adapter;
import dev.payonce.routing.Route;
import dev.payonce.routing.RouteRequest;
import dev.payonce.routing.Router;
import dev.payonce.web.Problem;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;

/** Decides which providers a new payment may go to, and refuses what one of them could never take. */
@Component
final class PaymentRoutes {

    private static final List<String> TOKEN_FIELDS = List.of("payment_method", "customer");

    private final Providers providers;
    private final Candidates candidates;
    private final Router router;
    private final Gaps gaps;

    PaymentRoutes(Providers providers, Candidates candidates, Router router, Gaps gaps) {
        this.providers = providers;
        this.candidates = candidates;
        this.router = router;
        this.gaps = gaps;
    }

    /** The payment's terms with its route. {@code termsAt} gives them for any route. */
    Terms route(Origin origin, Function<List<String>, Terms> termsAt) {
        Terms terms = choose(origin, termsAt, router::route);
        Routing routing = terms.routing();
        if (routing == null || gaps.repeatableAt(origin.id().value(), terms.createdAt()) == null) {
            return terms;
        }
        // Rule 11: only its idempotency key can show whether a provider with no lookup has had this request before.
        List<String> route = terms.route().stream()
                .sorted(Comparator.comparing(this::hasLookup))
                .toList();
        String reason = "After a restore or failover, a provider that has no lookup comes first.";
        return route.equals(terms.route())
                ? terms
                : termsAt.apply(route).routed(new Routing(routing.rule(), reason, routing.rescuesIssuerRefused()));
    }

    /** As {@link #route}, but with no draw and no trial. */
    Terms preview(Origin origin, Function<List<String>, Terms> termsAt) {
        return choose(origin, termsAt, router::preview);
    }

    /** Counts a payment that has just been stored towards its first provider's share, if it was routed. */
    void count(Operation payment) {
        Terms terms = payment.state().terms();
        if (terms.routing() != null) {
            router.countRouted(RouteRequest.of(payment.origin()), terms.route().get(0));
        }
    }

    private Terms choose(
            Origin origin, Function<List<String>, Terms> termsAt, BiFunction<RouteRequest, Set<String>, Route> router) {
        PaymentRequest request = origin.request();
        List<String> names = candidates.of(origin);
        Terms terms;
        if (request.provider() != null
                || request.fallbacks() != null
                || origin.source().details() != null) {
            var route = new ArrayList<>(names.subList(0, 1));
            if (request.fallbacks() != null) {
                request.fallbacks().forEach(fallback -> route.add(fallback.provider()));
            }
            terms = termsAt.apply(List.copyOf(route));
        } else {
            Route route = router.apply(RouteRequest.of(origin), able(origin, termsAt, names));
            boolean chosen = route.rule() != null || names.size() > 1;
            terms = termsAt.apply(route.providers())
                    .routed(chosen ? new Routing(route.rule(), route.reason(), route.rescuesIssuerRefused()) : null);
        }
        check(origin, terms);
        return terms;
    }

    /** A candidate that cannot take the payment is only passed over. If none can, the first is left to say why. */
    private Set<String> able(Origin origin, Function<List<String>, Terms> termsAt, List<String> names) {
        if (names.size() == 1) {
            return Set.of(names.get(0));
        }
        Set<String> able = names.stream()
                .filter(name ->
                        objections(origin, termsAt.apply(List.of(name)), name).isEmpty())
                .collect(Collectors.toSet());
        return able.isEmpty() ? Set.of(names.get(0)) : able;
    }

    private boolean hasLookup(String provider) {
        return providers.get(provider).policy(false).can().lookup();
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
                    errors.add(errorOf(objection, origin, name, path));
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

    private static Problem.FieldError errorOf(Adapter.Objection objection, Origin origin, String name, String path) {
        String field = objection.field();
        if (!TOKEN_FIELDS.contains(field)) {
            return new Problem.FieldError(field, objection.message());
        }
        return origin.request().checkoutOrNone().candidates() == null
                ? new Problem.FieldError(path + field, objection.message())
                : new Problem.FieldError(
                        "candidates", "has a " + field + " for " + name + " that " + objection.message());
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
        List<Adapter.Objection> all =
                providers.get(name).objectionsToPayment(origin.instruction(new OperationState(terms), name));
        boolean tokenless = origin.tokenAt(name) == null && origin.source().details() == null; // as a preview may be
        return tokenless
                ? all.stream()
                        .filter(objection -> !objection.field().startsWith("payment_"))
                        .toList()
                : all;
    }
}
