package dev.payonce.api;

import dev.payonce.access.Client;
import dev.payonce.database.SecretHashes;
import dev.payonce.machine.Card;
import dev.payonce.operation.PaymentMethodId;
import dev.payonce.operation.ProviderToken;
import dev.payonce.operation.store.OperationIds;
import dev.payonce.operation.store.StoredJson;
import dev.payonce.paymentmethod.PaymentMethod;
import dev.payonce.paymentmethod.PaymentMethods;
import dev.payonce.provider.guard.Providers;
import dev.payonce.web.Page;
import dev.payonce.web.Problem;
import dev.payonce.web.Texts;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** A client's saved payment methods. */
@RestController
@RequestMapping(PaymentMethodController.PATH)
class PaymentMethodController {

    static final String PATH = "/v1/payment-methods";

    private final PaymentMethods methods;
    private final Providers providers;
    private final OperationIds ids;
    private final SecretHashes hashes;

    @Schema(name = "PaymentMethod")
    record Shown(
            String id,

            @Schema(description = "`active`, `disabled` or `deleted`")
            String status,

            @Nullable String shopperId,
            @Nullable Card card,
            List<ProviderToken> tokens,
            Instant createdAt) {

        static Shown of(PaymentMethod method) {
            return new Shown(
                    method.id().toString(),
                    method.state().name().toLowerCase(Locale.ROOT),
                    method.shopperId(),
                    method.card(),
                    method.tokens(),
                    method.createdAt());
        }
    }

    PaymentMethodController(PaymentMethods methods, Providers providers, OperationIds ids, SecretHashes hashes) {
        this.methods = methods;
        this.providers = providers;
        this.ids = ids;
        this.hashes = hashes;
    }

    @PostMapping
    @Operation(summary = "Register tokens that were made elsewhere", description = "It calls no provider.")
    ResponseEntity<Shown> createPaymentMethod(
            @AuthenticationPrincipal Client client, @RequestBody NewPaymentMethod body, IdempotencyKey key) {
        PaymentMethodId id = ids.ofPaymentMethod(client.name(), key.value());
        List<ProviderToken> tokens =
                body.tokens().stream().map(NewPaymentMethod.Token::toToken).toList();
        Card card = body.card() == null ? null : body.card().toCard();
        String hash = hashes.of(StoredJson.write(Arrays.asList(body.shopperId(), card, tokens)));
        // A replay is answered whatever the settings have become.
        boolean made = false;
        if (methods.find(client.name(), id).isEmpty()) {
            check(body);
            tokens.forEach(token -> refuseIfBarred(client, token));
            made = methods.register(id, client.name(), body.shopperId(), card, tokens, hash);
        }
        PaymentMethod stored = find(client, id.toString());
        if (!hash.equals(stored.requestHash())) {
            throw Problem.keyReused("made " + id);
        }
        return created(stored, !made);
    }

    @PostMapping("/{id}/tokens")
    @Operation(summary = "Add the same card's token at another provider")
    ResponseEntity<Shown> addPaymentMethodToken(
            @AuthenticationPrincipal Client client,
            @PathVariable String id,
            @RequestBody NewPaymentMethod.Token body,
            IdempotencyKey key) {
        PaymentMethod method = find(client, id);
        ProviderToken token = body.toToken();
        if (methods.tokenAddedUnder(client.name(), key.value()).isEmpty()) {
            refuseIfAny(faultsOf(body, "", false));
            refuseIfBarred(client, token);
            if (method.tokens().size() >= NewPaymentMethod.MAX_TOKENS) {
                throw Problem.notAllowed("A payment method has at most " + NewPaymentMethod.MAX_TOKENS + " tokens.");
            }
            if (methods.addToken(method.id(), token, key.value())) {
                return created(find(client, id), false);
            }
        }
        PaymentMethods.AddedToken earlier =
                methods.tokenAddedUnder(client.name(), key.value()).orElse(null);
        PaymentMethod now = find(client, id);
        if (earlier == null) {
            now.requireActive();
            throw Problem.notAllowed("The payment method already has a token at " + token.provider() + ".");
        }
        if (!earlier.method().equals(now.id())
                || !now.tokenAt(earlier.provider()).equals(Optional.of(token))) {
            throw Problem.keyReused("added a token to " + earlier.method());
        }
        return created(now, true);
    }

    @GetMapping("/{id}")
    @Operation(summary = "Read a payment method")
    Shown getPaymentMethod(@AuthenticationPrincipal Client client, @PathVariable String id) {
        return Shown.of(find(client, id));
    }

    @GetMapping
    @Operation(summary = "List payment methods that are not deleted, newest first")
    Page<Shown> listPaymentMethods(
            @AuthenticationPrincipal Client client,
            @RequestParam("shopper_id") @Nullable String shopperId,
            @RequestParam @Nullable String limit,
            @RequestParam @Nullable String cursor) {
        // Unlike other filters, an empty one is refused: it would show one shopper everybody's cards.
        if (shopperId != null && (shopperId.isBlank() || !Texts.isStorable(shopperId))) {
            throw Problem.invalid("shopper_id", "must not be empty or contain NUL");
        }
        return methods.list(client.name(), shopperId, cursor, Page.limit(limit, 20))
                .map(Shown::of);
    }

    @DeleteMapping("/{id}")
    @Operation(
            summary = "Delete a payment method",
            description = "A token that Payonce saved is then detached at its provider. It is safe to repeat.")
    Shown deletePaymentMethod(@AuthenticationPrincipal Client client, @PathVariable String id) {
        methods.delete(find(client, id).id());
        return Shown.of(find(client, id));
    }

    private PaymentMethod find(Client client, String id) {
        return PaymentMethodId.parse(id)
                .flatMap(parsed -> methods.find(client.name(), parsed))
                .orElseThrow(() -> Problem.notFound("payment method"));
    }

    private void check(NewPaymentMethod body) {
        var faults = new ArrayList<Problem.FieldError>();
        var seen = new HashSet<String>();
        for (int i = 0; i < body.tokens().size(); i++) {
            NewPaymentMethod.Token token = body.tokens().get(i);
            String path = "tokens[" + i + "].";
            faults.addAll(faultsOf(token, path, Boolean.TRUE.equals(body.allowNumericTokens())));
            if (!seen.add(token.provider())) {
                faults.add(new Problem.FieldError(path + "provider", "already has a token in this request"));
            }
        }
        refuseIfAny(faults);
    }

    private List<Problem.FieldError> faultsOf(NewPaymentMethod.Token token, String path, boolean allowNumeric) {
        var faults = new ArrayList<Problem.FieldError>();
        if (providers.find(token.provider()).isEmpty()) {
            faults.add(new Problem.FieldError(path + "provider", "is not a configured provider"));
        }
        if (!allowNumeric && !Boolean.TRUE.equals(token.allowNumericTokens())) {
            if (CardNumbers.isSentAsToken(token.paymentMethod())) {
                faults.add(new Problem.FieldError(path + "payment_method", CardNumbers.NOT_A_TOKEN));
            }
            if (CardNumbers.isSentAsToken(token.customer())) {
                faults.add(new Problem.FieldError(path + "customer", CardNumbers.NOT_A_TOKEN));
            }
        }
        return faults;
    }

    private void refuseIfBarred(Client client, ProviderToken token) {
        if (methods.isBarred(client.name(), token)) {
            throw Problem.notAllowed(
                    "A decline at " + token.provider() + " said that this token must never be tried again.");
        }
    }

    private static void refuseIfAny(List<Problem.FieldError> faults) {
        if (!faults.isEmpty()) {
            throw Problem.invalid(faults);
        }
    }

    private static ResponseEntity<Shown> created(PaymentMethod method, boolean replayed) {
        return new ResponseEntity<>(
                Shown.of(method), PostResult.headers(PATH + "/" + method.id(), replayed), HttpStatus.CREATED);
    }
}
