package dev.payonce.ops;

import dev.payonce.audit.AuditContext;
import dev.payonce.engine.Engine;
import dev.payonce.machine.Input;
import dev.payonce.machine.Kind;
import dev.payonce.machine.Machine;
import dev.payonce.operation.Operation;
import dev.payonce.operation.OperationId;
import dev.payonce.operation.store.Operations;
import dev.payonce.provider.guard.Providers;
import dev.payonce.web.Problem;
import java.time.Clock;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** Reconciles, reverts, resolves and acknowledges operations. Each action is committed with its timeline entry. */
@Component
public final class Repairs {

    private static final Logger LOG = LoggerFactory.getLogger(Repairs.class);

    private final Operations operations;
    private final Engine engine;
    private final Providers providers;
    private final Machine machine;
    private final Clock clock;

    Repairs(Machine machine, Operations operations, Engine engine, Providers providers, Clock clock) {
        this.operations = operations;
        this.engine = engine;
        this.providers = providers;
        this.machine = machine;
        this.clock = clock;
    }

    /** A payment, earlier attempt, refund, capture or cancellation of any client, or a 404. */
    public Operation find(String id) {
        return OperationId.parse(id).flatMap(operations::find).orElseThrow(() -> Problem.notFound("operation"));
    }

    /** One of this kind under this payment, or a 404. A charge is under itself, whether it is a payment or an earlier attempt. */
    Operation find(Kind kind, String id, String paymentId) {
        return OperationId.parse(id)
                .filter(parsed -> parsed.kind() == kind)
                .flatMap(operations::find)
                .filter(row -> kind == Kind.CHARGE
                        || row.origin().paymentId().toString().equals(paymentId))
                .orElseThrow(() -> Problem.notFound(
                        kind == Kind.CHARGE ? "payment" : kind.name().toLowerCase(Locale.ROOT)));
    }

    /** Why this cannot be done now; null if it can. */
    public @Nullable String objection(Operation operation, Input.Action action) {
        String missing = missingProvider(operation, action);
        return missing != null ? missing : machine.objection(operation.state(), action, clock.instant());
    }

    /** Throws a {@link Problem}: 400 for a resolution with no reason, and 409 with the objection. */
    public Operation act(Operation operation, Input.Action action, AuditContext audit) {
        if (action instanceof Input.Resolve) {
            audit.requiredReason();
        }
        String missing = missingProvider(operation, action);
        if (missing != null) {
            throw Problem.notAllowed(missing);
        }
        Operation after = engine.act(operation, action, audit.actor(), audit.reason());
        LOG.atInfo()
                .addKeyValue("payment_id", after.origin().paymentId().toString())
                .log("Operator {} acted on {}: {}", audit.actor(), after.id(), action);
        return after;
    }

    /** Only asking and reverting need the provider. */
    private @Nullable String missingProvider(Operation operation, Input.Action action) {
        String name = operation.state().provider();
        return providers.find(name).isPresent()
                        || action instanceof Input.Resolve
                        || action instanceof Input.Acknowledge
                ? null
                : "The provider " + name + " is not in this instance's settings. Put it back first.";
    }
}
