package dev.payonce.api;

import dev.payonce.operation.Origin;
import dev.payonce.operation.PaymentRequest;
import dev.payonce.operation.PaymentSource;
import dev.payonce.operation.ProviderToken;
import dev.payonce.provider.guard.Provider;
import dev.payonce.provider.guard.Providers;
import dev.payonce.routing.Vaults;
import dev.payonce.web.Problem;
import dev.payonce.web.Texts;
import java.util.Comparator;
import java.util.List;
import org.springframework.stereotype.Component;

/** Finds the providers for which a new payment has a token. */
@Component
final class Candidates {

    private final Providers providers;
    private final Vaults vaults;

    Candidates(Providers providers, Vaults vaults) {
        this.providers = providers;
        this.vaults = vaults;
    }

    /** At least one, with the default provider first; only the one that the payment names, if it does. */
    List<String> of(Origin origin) {
        List<String> all = withToken(origin);
        String named = origin.request().provider();
        if (named != null && !all.contains(named)) {
            throw Problem.invalid(
                    "provider",
                    origin.source().savedMethod() == null
                            ? "is not among the candidates"
                            : "is not one at which the saved payment method has a token");
        }
        if (named != null) {
            return List.of(named);
        }
        List<String> configured = all.stream()
                .filter(name -> providers.find(name).isPresent())
                .sorted(Comparator.comparing(name -> !name.equals(providers.defaultName())))
                .toList();
        if (configured.isEmpty()) {
            throw Problem.notAllowed("The payment method has no token at a provider that is still configured.");
        }
        return configured;
    }

    private List<String> withToken(Origin origin) {
        PaymentRequest request = origin.request();
        PaymentSource.SavedMethod saved = origin.source().savedMethod();
        if (saved != null) {
            return saved.tokens().stream().map(ProviderToken::provider).toList();
        }
        List<PaymentRequest.Fallback> listed = request.checkoutOrNone().candidates();
        if (listed != null) {
            return listed.stream().map(one -> configured(one.provider())).toList();
        }
        if (request.provider() != null) {
            return List.of(request.provider());
        }
        if (request.paymentMethod() != null) {
            return vaults.sharedWith(defaultProvider());
        }
        // One provider's component has made the details. A preview may have nothing to charge at all.
        return origin.source().details() != null
                ? List.of(defaultProvider())
                : providers.all().stream().map(Provider::name).toList();
    }

    private String configured(String name) {
        if (providers.find(name).isEmpty()) {
            throw Problem.invalid(
                    "candidates", "names " + Texts.quotable(name) + ", which is not a configured provider");
        }
        return name;
    }

    private String defaultProvider() {
        String name = providers.defaultName();
        if (name == null) {
            throw Problem.invalid("provider", "is required, because there are several and none is the default");
        }
        return name;
    }
}
