package dev.payonce.erasure;

import dev.payonce.operation.OperationId;
import dev.payonce.operation.PaymentMethodId;
import dev.payonce.operation.store.Filter;
import dev.payonce.paymentmethod.MethodErasure;
import dev.payonce.paymentmethod.PaymentMethod;
import dev.payonce.paymentmethod.PaymentMethods;
import dev.payonce.web.Problem;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Works out what is one person's, by following their email to their shopper ids, and those to their saved methods. Erasing
 * cannot be undone, so a link that also leads to somebody else is not followed. An instance serves one search.
 */
final class PersonSearch {

    private static final int MOST_LEFT_ALONE = 100;

    private final Payers payers;
    private final PaymentMethods savedMethods;
    private final MethodErasure methodErasure;
    private final SharedAccounts knownAsShared;

    private final Map<UUID, Payer> payments = new LinkedHashMap<>();
    private final Map<UUID, String> methods = new LinkedHashMap<>();
    private final Set<String> emails = new HashSet<>();
    private final Set<Payer.Account> accounts = new HashSet<>();
    private final List<Payer.Account> shared = new ArrayList<>();
    private final Set<UUID> linked = new LinkedHashSet<>();

    PersonSearch(
            Payers payers, PaymentMethods savedMethods, MethodErasure methodErasure, SharedAccounts knownAsShared) {
        this.knownAsShared = knownAsShared;
        this.payers = payers;
        this.savedMethods = savedMethods;
        this.methodErasure = methodErasure;
    }

    /** {@code client} is the subject's, by the name in its rows. */
    Person find(Subject subject, @Nullable String client) {
        switch (subject.foundBy()) {
            case EMAIL -> byEmail(subject.value(), client);
            case SHOPPER_ID -> byShopperId(subject.value(), client);
            case PAYMENT_ID -> byPaymentId(subject.value(), client);
        }
        List<UUID> leftAlone = linked.stream()
                .filter(id -> !payments.containsKey(id))
                .limit(MOST_LEFT_ALONE)
                .toList();
        return new Person(subject, List.copyOf(payments.values()), methods, leftAlone, shared);
    }

    private void byEmail(String email, @Nullable String client) {
        List<Payer> named = payers.find(client, Filter.email(email), payer -> false);
        named.forEach(this::take);
        for (Payer.Account account : named.stream()
                .map(Payer::account)
                .filter(Objects::nonNull)
                .distinct()
                .toList()) {
            boolean known = knownAsShared.contains(account);
            List<Payer> others = payers.find(
                    account.client(), Filter.shopper(account.shopperId()), payer -> known || hasOtherEmail(payer));
            if (known || others.stream().anyMatch(this::hasOtherEmail)) {
                shared.add(account);
                leave(others);
                continue;
            }
            List<UUID> unexplained = methodsOfUnknownOwner(account, named);
            if (unexplained.isEmpty()) {
                take(account, others);
            } else {
                linked.addAll(unexplained);
                leave(others);
            }
        }
        followMethods();
        // In metadata the address may be that of a gift's recipient, or of an agent.
        for (String address : emails.isEmpty() ? Set.of(email) : emails) {
            leave(payers.find(client, Filter.metadata(address), payer -> !payments.containsKey(payer.payment())));
        }
    }

    /** Those that these payments never charged, and whose own payment has been erased, so that it shows no email. */
    private List<UUID> methodsOfUnknownOwner(Payer.Account account, List<Payer> named) {
        return methodErasure.ofShopper(account.client(), account.shopperId(), Payers.MOST).stream()
                .filter(id -> named.stream().noneMatch(payer -> id.equals(payer.chargedMethod())))
                .filter(id -> payers.find(id).filter(Payer::isErased).isPresent())
                .filter(id -> method(account.client(), id)
                        .filter(PaymentMethod::isActive)
                        .isPresent())
                .toList();
    }

    private void byShopperId(String id, @Nullable String client) {
        for (String name : client == null ? payers.clients() : List.of(client)) {
            List<Payer> found = payers.find(name, Filter.shopper(id), payer -> false);
            if (!found.isEmpty() || !methodErasure.ofShopper(name, id, 1).isEmpty()) {
                take(new Payer.Account(name, id), found);
            }
        }
        if (accounts.size() > 1) {
            throw Problem.invalid("client", "is required: " + accounts.size() + " clients have a shopper with this id");
        }
        if (accounts.isEmpty() && !id.equals(id.strip())) {
            byShopperId(id.strip(), client);
            return;
        }
        followMethods();
        for (Payer.Account account : accounts) {
            for (String email : emails) {
                leave(payers.find(
                        account.client(), Filter.email(email), payer -> !payments.containsKey(payer.payment())));
            }
        }
    }

    private void byPaymentId(String text, @Nullable String client) {
        OperationId id = OperationId.parse(text.strip())
                .filter(OperationId::isPayment)
                .orElseThrow(() -> Problem.invalid("payment_id", "must be a payment's id, which begins with pay_"));
        Payer own = payers.find(id.value())
                .filter(payer -> client == null || client.equals(payer.client()))
                .orElseThrow(() -> Problem.notFound("payment"));
        take(own);
        // This payment may be all that shows that its shopper id is shared. The latest page of its payments has to do.
        Payer.Account account = own.account();
        if (account != null
                && own.email() != null
                && payers.find(account.client(), Filter.shopper(account.shopperId()), payer -> true).stream()
                        .anyMatch(this::hasOtherEmail)) {
            shared.add(account);
        }
        methods.keySet().forEach(saved -> leave(payers.ofMethod(saved)));
    }

    /** A method that they only charged is theirs unless anything points to another owner. */
    private void followMethods() {
        var charged = new LinkedHashMap<UUID, String>();
        payments.values().stream()
                .filter(payer -> payer.chargedMethod() != null && !methods.containsKey(payer.chargedMethod()))
                .forEach(payer -> charged.put(payer.chargedMethod(), payer.client()));
        charged.forEach((id, client) -> {
            List<Payer> users = payers.ofMethod(id);
            if (method(client, id).filter(method -> method.shopperId() == null).isPresent()
                    && users.stream().noneMatch(this::isStranger)) {
                methods.put(id, client);
            } else {
                leave(users);
            }
        });
        for (UUID id : List.copyOf(methods.keySet())) {
            List<Payer> users = payers.ofMethod(id);
            users.stream().filter(payer -> !isStranger(payer)).forEach(this::take);
            leave(users);
        }
    }

    private boolean hasOtherEmail(Payer payer) {
        return payer.email() != null && !emails.contains(payer.email());
    }

    private boolean isStranger(Payer payer) {
        return !payments.containsKey(payer.payment())
                && (payer.email() == null
                        ? payer.account() != null && !accounts.contains(payer.account())
                        : hasOtherEmail(payer));
    }

    private void take(Payer.Account account, List<Payer> itsPayments) {
        accounts.add(account);
        methodErasure
                .ofShopper(account.client(), account.shopperId(), Payers.MOST + 1)
                .forEach(id -> methods.put(id, account.client()));
        Payers.requireFew(methods.size());
        itsPayments.forEach(this::take);
    }

    private void take(Payer payer) {
        if (payments.putIfAbsent(payer.payment(), payer) != null) {
            return;
        }
        Payers.requireFew(payments.size());
        if (payer.email() != null) {
            emails.add(payer.email());
        }
        if (payer.savesMethod() && method(payer.client(), payer.payment()).isPresent()) {
            methods.put(payer.payment(), payer.client());
        }
    }

    private void leave(List<Payer> doubtful) {
        doubtful.forEach(payer -> linked.add(payer.payment()));
    }

    private Optional<PaymentMethod> method(String client, UUID id) {
        return savedMethods.find(client, new PaymentMethodId(id));
    }
}
