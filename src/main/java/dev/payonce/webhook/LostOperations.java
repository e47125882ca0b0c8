package dev.payonce.webhook;

import static java.util.Objects.requireNonNull;

import dev.payonce.database.Text;
import dev.payonce.engine.Engine;
import dev.payonce.gap.UnknownReference;
import dev.payonce.gap.UnknownReferences;
import dev.payonce.machine.Input;
import dev.payonce.machine.Kind;
import dev.payonce.machine.ProviderStatus;
import dev.payonce.money.Money;
import dev.payonce.operation.Operation;
import dev.payonce.operation.OperationId;
import dev.payonce.operation.store.Operations;
import dev.payonce.provider.guard.Providers;
import dev.payonce.provider.spi.Fact;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Keeps news of operations that we do not have, and hands it over if a repeated request brings one back. */
@Component
final class LostOperations {

    private static final Logger LOG = LoggerFactory.getLogger(LostOperations.class);

    private static final int MAX_ID = 255;

    private final UnknownReferences unknown;
    private final Operations operations;
    private final Providers providers;
    private final Engine engine;
    private long sweptUpTo;

    LostOperations(UnknownReferences unknown, Operations operations, Providers providers, Engine engine) {
        this.unknown = unknown;
        this.operations = operations;
        this.providers = providers;
        this.engine = engine;
    }

    /** The id under which a timeline knows this fact. */
    static String webhookId(String provider, Fact fact) {
        return requireNonNull(Text.fit(provider + " " + fact.id(), MAX_ID));
    }

    /**
     * Keeps the reference in a fact, if it could be a lost operation's, and says whether it did.
     *
     * @param meanings those of the fact that matched no operation, in the order in which they were tried
     * @param payment the charge that its next meaning is about
     */
    boolean keep(String provider, List<Fact> meanings, @Nullable OperationId payment) {
        for (Fact meaning : meanings) {
            if (meaning.subject() instanceof Fact.ByReference by) {
                UUID id = lostId(provider, by.reference()).orElse(null);
                if (id != null && (by.isCharge() || !isLostCharge(by.reference()))) {
                    boolean kept = unknown.keep(
                            by.isCharge()
                                    ? ofCharge(provider, id, by, meaning, meanings)
                                    : ofFollowUp(provider, id, by, meaning, meanings, payment));
                    LOG.warn(
                            "{} sent news of {}, which was lost or is another installation's{}",
                            provider,
                            by.reference(),
                            kept ? "" : "; too many are open to keep it");
                    return kept;
                }
            }
        }
        return false;
    }

    /** What an outsider's operation tells of its kind, should it turn out to be a lost one of ours. */
    static Fact namingKind(Fact fact, Fact.MadeOutside made) {
        return new Fact(
                fact.id(),
                new Fact.ByProviderId(
                        made.operation().providerId(), made.operation().kind()),
                fact.news());
    }

    /** A lost operation that could not be kept is still no outsider's: a repeat of its request would count it again. */
    Fact unlessLost(String provider, List<Fact> unmatched, Fact meaning) {
        if (meaning.subject() instanceof Fact.MadeOutside made
                && subjects(unmatched, Fact.ByReference.class)
                        .anyMatch(by -> lostId(provider, by.reference()).isPresent())) {
            return new Fact(
                    meaning.id(),
                    made.charge(),
                    new Input.Notice("The " + made.operation() + " has a reference that Payonce has lost."));
        }
        return meaning;
    }

    /** Takes one batch a round, so that no number of references keeps the database busy. */
    @Scheduled(fixedDelay = 500)
    void sweep() {
        long after = sweptUpTo;
        sweptUpTo = unknown.endOfBatch(after);
        if (sweptUpTo > 0) {
            unknown.linkToPayments(after, sweptUpTo);
            for (UnknownReference lost : unknown.withOperations(after, sweptUpTo)) {
                operations
                        .find(lost.operationId())
                        .filter(row -> canBe(row, lost))
                        .ifPresent(row -> handOver(lost, row));
            }
        }
    }

    /** A provider with no lookup will not say it again. Under another id it was executed twice, and stays open. */
    private void handOver(UnknownReference lost, Operation row) {
        ProviderStatus.State status = lost.status();
        if (lost.replay() && status != null) {
            Money amount =
                    lost.amount() == null || lost.currency() == null ? null : Money.of(lost.amount(), lost.currency());
            ProviderStatus view =
                    ProviderStatus.of(status, amount, lost.providerId()).withCode(lost.code());
            view = ChargeDetails.addTo(view, lost.details());
            var news = new Input.Seen(lost.captured() ? view.asCaptured() : view);
            engine.hear(row, lost.provider(), news, lost.webhookId(), "Kept since " + lost.firstSeenAt() + ".");
            unknown.markReplayed(lost);
        } else if (operations
                .chargeAt(row, lost.provider())
                .filter(there -> lost.providerId() == null
                        || lost.providerId().equals(there.state().providerId()))
                .isPresent()) {
            unknown.markAdopted(lost);
        }
    }

    private boolean canBe(Operation row, UnknownReference lost) {
        return providers.find(lost.provider()).isPresent()
                && row.state().terms().route().contains(lost.provider())
                && (row.id().kind() == Kind.CHARGE) == (lost.kind() == Kind.CHARGE)
                && (lost.payment() == null
                        || lost.payment().equals(row.origin().paymentId().value()));
    }

    /** A reference ends in a hash of its provider's name, so one that was made for another name is not lost here. */
    private Optional<UUID> lostId(String provider, String reference) {
        return OperationId.inReference(reference)
                .filter(id ->
                        new OperationId(Kind.CHARGE, id).referenceAt(provider).equals(reference))
                .filter(id -> operations
                        .find(id)
                        .filter(row -> row.state().terms().route().contains(provider))
                        .isEmpty());
    }

    /** What is done in a dashboard may come under the charge's reference, and is then news of the charge. */
    private boolean isLostCharge(String reference) {
        return unknown.find(reference)
                .filter(lost -> lost.kind() == Kind.CHARGE)
                .isPresent();
    }

    /** The status may come with another meaning, which names the charge by the provider's id. */
    private static UnknownReferences.Report ofCharge(
            String provider, UUID id, Fact.ByReference by, Fact own, List<Fact> meanings) {
        ProviderStatus view = Stream.concat(
                        Stream.of(own),
                        meanings.stream()
                                .filter(fact -> fact.subject() instanceof Fact.ByProviderId other
                                        && other.kind() == Kind.CHARGE))
                .map(LostOperations::view)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
        return new UnknownReferences.Report(
                by.reference(),
                id,
                provider,
                Kind.CHARGE,
                view,
                webhookId(provider, own),
                isOutcome(own),
                null,
                null,
                ChargeDetails.of(own.news()));
    }

    private static UnknownReferences.Report ofFollowUp(
            String provider,
            UUID id,
            Fact.ByReference by,
            Fact own,
            List<Fact> meanings,
            @Nullable OperationId payment) {
        return new UnknownReferences.Report(
                by.reference(),
                id,
                provider,
                followUpKind(meanings),
                view(own),
                webhookId(provider, own),
                isOutcome(own),
                payment == null ? chargeId(meanings, by) : payment.value(),
                chargeProviderId(meanings),
                null);
    }

    private static @Nullable ProviderStatus view(Fact fact) {
        return fact.news() instanceof Input.Seen seen ? seen.view() : null;
    }

    private static boolean isOutcome(Fact fact) {
        ProviderStatus view = view(fact);
        return view != null && view.state() != ProviderStatus.State.PENDING;
    }

    private static @Nullable Kind followUpKind(List<Fact> meanings) {
        return subjects(meanings, Fact.ByProviderId.class)
                .map(Fact.ByProviderId::kind)
                .filter(kind -> kind != Kind.CHARGE)
                .findFirst()
                .orElse(null);
    }

    private static @Nullable UUID chargeId(List<Fact> meanings, Fact.ByReference own) {
        return subjects(meanings, Fact.ByReference.class)
                .filter(by -> by.isCharge() && !by.reference().equals(own.reference()))
                .findFirst()
                .flatMap(by -> OperationId.inReference(by.reference()))
                .orElse(null);
    }

    private static @Nullable String chargeProviderId(List<Fact> meanings) {
        return subjects(meanings, Fact.ByProviderId.class)
                .filter(by -> by.kind() == Kind.CHARGE)
                .map(Fact.ByProviderId::providerId)
                .findFirst()
                .orElse(null);
    }

    private static <T> Stream<T> subjects(List<Fact> meanings, Class<T> type) {
        return meanings.stream().map(Fact::subject).filter(type::isInstance).map(type::cast);
    }
}
