package dev.payonce.erasure;

import dev.payonce.access.Clients;
import dev.payonce.audit.AuditContext;
import dev.payonce.audit.AuditLog;
import dev.payonce.database.Text;
import dev.payonce.paymentmethod.MethodErasure;
import dev.payonce.paymentmethod.PaymentMethods;
import dev.payonce.web.Problem;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionOperations;

/** Takes operators' requests. What is the person's is settled at once, so that their email need not be kept. */
@Component
public final class Erasures {

    private final Supplier<PersonSearch> searches;
    private final Payers payers;
    private final SharedAccounts shared;
    private final Clients clients;
    private final ErasureLog log;
    private final Tasks tasks;
    private final AuditLog auditLog;
    private final TransactionOperations transactions;

    Erasures(
            Payers payers,
            PaymentMethods methods,
            MethodErasure methodErasure,
            SharedAccounts shared,
            Clients clients,
            ErasureLog log,
            Tasks tasks,
            AuditLog auditLog,
            TransactionOperations transactions) {
        this.searches = () -> new PersonSearch(payers, methods, methodErasure, shared);
        this.shared = shared;
        this.payers = payers;
        this.clients = clients;
        this.log = log;
        this.tasks = tasks;
        this.auditLog = auditLog;
        this.transactions = transactions;
    }

    public ErasurePreview preview(Subject subject) {
        return ErasurePreview.of(searches.get().find(subject, clientOf(subject)), clients);
    }

    /** Records the erasure with all its tasks, or throws a 409 if what it would take is not {@code confirmed}. */
    public Erasure request(Subject subject, AuditContext typed, Predicate<ErasurePreview> confirmed) {
        String reason = typed.requiredReason();
        String client = clientOf(subject);
        Person person = searches.get().find(subject, client);
        if (!confirmed.test(ErasurePreview.of(person, clients))) {
            throw Problem.notAllowed("What would be erased has changed since you looked.");
        }
        var audit = new AuditContext(typed.actor(), Text.fit(person.removeFrom(reason), AuditContext.MAX_REASON));
        String id = transactions.execute(status -> {
            UUID erasure = log.add(person, client, audit);
            tasks.add(
                    erasure,
                    Task.Kind.PAYMENT,
                    person.payments().stream().collect(Collectors.toMap(Payer::payment, Payer::client)));
            tasks.add(erasure, Task.Kind.METHOD, person.methods());
            person.sharedAccounts().forEach(shared::add);
            String detail = "payments: " + person.payments().size() + ", saved methods: "
                    + person.methods().size();
            auditLog.record(audit, "erase_person", ErasureLog.publicId(erasure), detail);
            return ErasureLog.publicId(erasure);
        });
        return log.get(id);
    }

    /** One that has left the settings still has its rows. A mistyped one must not pass for one that has nothing. */
    private @Nullable String clientOf(Subject subject) {
        String client = subject.client() == null ? null : clients.storedName(subject.client());
        if (client != null && !payers.clients().contains(client)) {
            throw Problem.invalid("client", "is not the name of a client");
        }
        return client;
    }
}
