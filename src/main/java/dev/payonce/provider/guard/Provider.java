package dev.payonce.provider.guard;

import dev.payonce.http.Exchange;
import dev.payonce.http.Request;
import dev.payonce.machine.Call;
import dev.payonce.machine.CallType;
import dev.payonce.machine.Gate;
import dev.payonce.machine.Lane;
import dev.payonce.machine.Policy;
import dev.payonce.machine.Revert;
import dev.payonce.machine.SavedToken;
import dev.payonce.provider.spi.Adapter;
import dev.payonce.provider.spi.Fact;
import dev.payonce.provider.spi.Instruction;
import dev.payonce.provider.spi.ProviderAccount;
import dev.payonce.provider.spi.WebhookException;
import io.github.resilience4j.circuitbreaker.CircuitBreaker;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.HttpHeaders;

/** One provider as this instance sees it: its adapter, and the guards that every call passes in turn. */
public final class Provider {

    private static final Logger LOG = LoggerFactory.getLogger(Provider.class);

    private final ProviderConfig config;
    private final Adapter adapter;
    private final Policies policies;
    private final Offer offer;
    private final CallGuards main;
    private final CallGuards recovery;
    private final @Nullable AccessTokens tokens;
    private final ProviderEvents events;
    private final RetryBudget budget;
    private final @Nullable Prober prober;
    private final HealthWatch health;
    private final Admissions admissions;
    private final ProviderReports reports;

    Provider(
            ProviderConfig config,
            Adapter adapter,
            Policies policies,
            CallGuards main,
            CallGuards recovery,
            ProviderConnections connections,
            ProviderEvents events) {
        this.config = config;
        this.adapter = adapter;
        this.policies = policies;
        this.offer = new Offer(config, adapter);
        this.main = main;
        this.recovery = recovery;
        this.tokens = connections.accessTokens();
        this.events = events;
        this.budget = new RetryBudget(config.settings().retry().budget(), System::nanoTime);
        this.prober = Prober.of(config, adapter, connections, tokens);
        this.health = new HealthWatch(
                name(),
                settings().timeout(),
                settings().health().avoid(),
                prober != null,
                main.breaker(),
                System::nanoTime);
        this.admissions = new Admissions(main, recovery, budget, health, config.clock());
        this.reports = new ProviderReports(config, adapter, admissions, connections, tokens);
    }

    /** Once admitted, the caller must end with {@link #call} or {@link #release}. */
    public Gate.Admission admit(Lane lane) {
        return admissions.admit(lane);
    }

    /** The same, for a charge that could go to another provider. */
    public Gate.Admission admitIfHealthy(Lane lane) {
        return admissions.admitIfHealthy(lane);
    }

    /** Gives back an admission that was not used. */
    public void release(Lane lane) {
        admissions.release(lane);
    }

    /** About how many calls this lane would admit now. */
    public int room(Lane lane) {
        return admissions.room(lane);
    }

    /** Whether one of this lane's queued calls should ask for admission even with no room, to keep the probes going. */
    public boolean wantsToHearOfDemand(Lane lane) {
        return admissions.wantsToHearOfDemand(lane);
    }

    /** Makes an admitted call, whose intent is committed. Returns null, with nothing sent, if it is too late to start. */
    public @Nullable CallReport call(Lane lane, Call call, Instruction instruction) {
        CallReport report = null;
        WatchedCall watched = health.started(lane, call.type(), instruction.reference());
        try {
            report = new CallSender(config, adapter, admissions.guards(lane).transport(), tokens)
                    .call(call, instruction);
        } finally {
            health.ended(watched, WatchedCall.Ending.of(report));
            if (report == null) {
                release(lane);
            } else {
                admissions
                        .guards(lane)
                        .finish(report.elapsed(), report.outcome().isFault());
            }
        }
        if (report != null) {
            if (lane == Lane.FIRST && call.type() == CallType.SUBMIT) {
                budget.earn();
            }
            admissions.holdFor(report.outcome().retryAfter());
            events.called(report, lane);
        }
        return report;
    }

    /** Has the provider forget a saved token, under the guards of reverts and lookups. Returns whether it is gone. */
    public boolean detach(SavedToken token) {
        Request request = adapter.detach(token);
        if (request == null) {
            return true;
        }
        if (admit(Lane.RECOVERY) != Gate.Admission.ADMITTED) {
            return false;
        }
        long began = System.nanoTime();
        boolean fault = true;
        try {
            if (new CallSender(config, adapter, recovery.transport(), tokens).send(request)
                    instanceof Exchange.Response response) {
                fault = CallSender.isFault(response);
                admissions.holdFor(response.retryAfter());
                return adapter.isDetached(response);
            }
            return false;
        } finally {
            recovery.finish(Duration.ofNanos(System.nanoTime() - began), fault);
        }
    }

    /** Verifies and reads a webhook. */
    public List<Fact> webhook(HttpHeaders headers, String body) {
        try {
            return adapter.webhook(headers, body);
        } catch (WebhookException e) {
            if (!e.isForged()) { // anyone can send forgeries, so they are only counted
                LOG.warn("A signed webhook from {} was sent back: {}", name(), e.getMessage());
            }
            events.webhookRefused(name(), e);
            throw e;
        }
    }

    /** With OAuth it is the client id that picks the account. Tokens and secrets come and go. */
    public ProviderAccount account() {
        ProviderAccount account = adapter.account();
        String clientId = config.oauthClientId();
        if (clientId == null) {
            return account;
        }
        String credential = account.credential() == null ? clientId : clientId + " " + account.credential();
        return new ProviderAccount(account.address(), account.merchant(), account.mode(), credential);
    }

    public String revertReference(String chargeReference, Revert revert) {
        return adapter.revertReference(chargeReference, revert);
    }

    public ProviderReports reports() {
        return reports;
    }

    public String redact(String webhookBody) {
        return adapter.redact(webhookBody);
    }

    public List<Adapter.Objection> objections(Instruction instruction) {
        return adapter.objections(instruction);
    }

    /** Today's settings bind only a new payment. One that was taken under others goes on as it began. */
    public List<Adapter.Objection> objectionsToPayment(Instruction charge) {
        List<Adapter.Objection> missing = offer.objections(charge.charge());
        return missing.isEmpty() ? adapter.objections(charge) : missing;
    }

    public List<Adapter.Objection> objectionsToOptions(Map<String, Object> options) {
        return offer.objections(options);
    }

    /** How long a client that was turned away should wait. */
    public Duration retryAfter() {
        return admissions.retryAfter();
    }

    public String name() {
        return config.name();
    }

    public ProviderSettings settings() {
        return config.settings();
    }

    public Policy policy(boolean manualCapture) {
        return policies.of(manualCapture);
    }

    public CircuitBreaker.State breaker(Lane lane) {
        return admissions.guards(lane).breaker().getState();
    }

    /** The repeats that the budget allows now. */
    public int budget() {
        return budget.available();
    }

    public boolean isRateLimited() {
        return main.isRateLimited();
    }

    public boolean isPaused() {
        return admissions.isPaused();
    }

    /** The end of the latest Retry-After, which may be past. */
    public Instant heldUntil() {
        return admissions.heldUntil();
    }

    public HealthStatus health() {
        return health.status();
    }

    /** Judges the latest calls, and starts a probe if one is due. */
    void reviewHealth(Executor background) {
        health.review();
        if (prober != null && admissions.admitProbe()) {
            long startedAt = health.probeStarted();
            background.execute(() -> {
                Prober.Result result = prober.send();
                admissions.holdFor(result.retryAfter());
                health.probeEnded(startedAt, result.answered());
                events.probed(name(), result.answered());
            });
        }
    }

    void setPaused(boolean paused) {
        admissions.setPaused(paused);
    }

    void holdUntil(Instant time) {
        admissions.holdUntil(time);
    }

    void close() {
        main.transport().close();
        recovery.transport().close();
        reports.close();
        if (tokens != null) {
            tokens.close();
        }
        if (prober != null) {
            prober.close();
        }
    }
}
