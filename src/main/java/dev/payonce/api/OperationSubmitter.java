package dev.payonce.api;

import dev.payonce.database.Outages;
import dev.payonce.engine.Engine;
import dev.payonce.machine.Terms;
import dev.payonce.operation.Operation;
import dev.payonce.operation.OperationId;
import dev.payonce.operation.OperatorRequest;
import dev.payonce.operation.Origin;
import dev.payonce.operation.store.Operations;
import dev.payonce.provider.guard.Provider;
import dev.payonce.provider.guard.Providers;
import dev.payonce.web.Problem;
import java.time.Duration;
import java.util.Collections;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DataAccessException;
import org.springframework.stereotype.Component;

/** What every POST shares: a known key gets its first resource again, and a new one is stored, started and waited for. */
@Component
final class OperationSubmitter {

    private final Engine engine;
    private final Operations operations;
    private final Providers providers;
    private final WaitingRoom room;

    /** An operation that is ready to store. */
    record Draft(Origin origin, Terms terms, @Nullable OperatorRequest operator) {

        Draft(Origin origin, Terms terms) {
            this(origin, terms, null);
        }
    }

    /** One request, as its endpoint understands it. */
    interface Submission {

        OperationId id();

        /** Whether the operation stored under this key was asked for with the same meaning. */
        boolean matches(Operation earlier);

        /** Throws a {@link Problem} if it cannot be accepted as things stand. */
        Draft draft();

        /** The database refused it under an unknown key. Throws the reason, or returns if there is none any more. */
        void explainRefusal();
    }

    OperationSubmitter(Engine engine, Operations operations, Providers providers, WaitingRoom room) {
        this.engine = engine;
        this.operations = operations;
        this.providers = providers;
        this.room = room;
    }

    PostResult submit(Submission submission, Prefer prefer) {
        long deadline = System.nanoTime() + prefer.maxWait().toNanos();
        return await(store(submission, prefer), deadline);
    }

    private PostResult store(Submission submission, Prefer prefer) {
        for (int tries = 0; tries < 10; tries++) {
            Optional<PostResult> result = createOrReplay(submission, prefer);
            if (result.isPresent()) {
                return result.get();
            }
        }
        throw Problem.overloaded("Other requests keep changing this payment or order.");
    }

    /** Whatever would refuse the request now, a replay is answered. Empty if it should be tried again. */
    private Optional<PostResult> createOrReplay(Submission submission, Prefer prefer) {
        try {
            Optional<PostResult> result = create(submission, prefer).or(() -> replay(submission));
            if (result.isEmpty()) {
                submission.explainRefusal();
            }
            return result;
        } catch (Problem | DataAccessException refusal) {
            if (refusal instanceof DataAccessException error && !Outages.isReadOnly(error)) {
                throw error; // reading would fail too, and double the wait
            }
            return Optional.of(replay(submission).orElseThrow(() -> refusal));
        }
    }

    /** Empty if the database refuses it, as it does for a known key. */
    private Optional<PostResult> create(Submission submission, Prefer prefer) {
        Draft draft = submission.draft();
        // A rate limiter's permit cannot be given back, so a replay must not take one.
        boolean rateLimited = draft.terms().route().stream()
                .flatMap(name -> providers.find(name).stream())
                .anyMatch(Provider::isRateLimited);
        Optional<PostResult> known = rateLimited ? replay(submission) : Optional.empty();
        if (known.isPresent()) {
            return known;
        }
        Engine.Start start = start(draft, prefer);
        if (start instanceof Engine.TurnedAway away) {
            throw unavailable(draft.terms(), away);
        }
        return start instanceof Engine.Started started
                ? Optional.of(new PostResult(started.row(), false, started.stranded()))
                : Optional.empty();
    }

    /** Only a request with a place to wait may stay for the provider's call. Any other leaves it to the background. */
    private Engine.Start start(Draft draft, Prefer prefer) {
        if (prefer.maxWait().isZero()) {
            return engine.start(draft.origin(), draft.terms(), draft.operator(), prefer.async(), Duration.ZERO);
        }
        try (WaitingPlaces.Place place =
                room.enter(draft.origin().client(), draft.terms().route().get(0))) {
            Duration wait = place == null ? Duration.ZERO : prefer.maxWait();
            return engine.start(draft.origin(), draft.terms(), draft.operator(), prefer.async(), wait);
        }
    }

    private Optional<PostResult> replay(Submission submission) {
        return operations.underKeyOf(submission.id()).map(earlier -> {
            if (!earlier.id().equals(submission.id()) || !submission.matches(earlier)) {
                throw Problem.keyReused("made " + earlier.id());
            }
            return new PostResult(earlier, true, false);
        });
    }

    private PostResult await(PostResult result, long deadline) {
        if (result.databaseLost()) {
            return result;
        }
        Operation row = room.await(
                result.row(),
                now -> now.status().isFinal() || now.state().action() != null,
                Duration.ofNanos(deadline - System.nanoTime()));
        return new PostResult(row, result.replayed(), false);
    }

    private Problem unavailable(Terms terms, Engine.TurnedAway away) {
        if (away.shuttingDown()) {
            return Problem.overloaded("This instance is starting or stopping.");
        }
        Duration soonest = Collections.min(terms.route().stream()
                .map(name -> providers.get(name).retryAfter())
                .toList());
        String detail = String.join(" and ", terms.route()) + " cannot be called now, and nothing was stored.";
        return Problem.unavailable("provider_unavailable", detail, soonest);
    }
}
