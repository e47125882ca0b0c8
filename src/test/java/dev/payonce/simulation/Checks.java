package dev.payonce.simulation;

import dev.payonce.event.NewEvent;
import dev.payonce.machine.AttentionReason;
import dev.payonce.machine.Call;
import dev.payonce.machine.CallType;
import dev.payonce.machine.Kind;
import dev.payonce.machine.OperationState;
import dev.payonce.machine.Outcome;
import dev.payonce.machine.ProviderStatus.State;
import dev.payonce.machine.Revert;
import dev.payonce.machine.Status;
import dev.payonce.resource.Resource;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** What must hold in every history. Money is judged by the providers' books, at every commit and every booking. */
final class Checks {

    private static final int MAX_COMMITS = 50_000;

    final RescueChecks rescues;

    private final History history;
    private final World world;
    private final WithdrawalChecks withdrawals;

    Checks(History history) {
        this.history = history;
        this.world = history.world;
        this.withdrawals = new WithdrawalChecks(history);
        this.rescues = new RescueChecks(history);
    }

    void executing(Provider at, Entry entry) {
        require(!mayHaveRun(entry), "Once", entry.row, "was executed twice");
        for (Provider other : history.providers) {
            Entry there = other.entry(entry.row);
            require(
                    other == at
                            || !mayHaveRun(there)
                            || rescues.isOver(there)
                            || wasRefusedForWantOfCharge(other, there),
                    "Once",
                    entry.row,
                    "ran at two providers");
        }
    }

    /** A request that only met an error, of which a gap has left no trace, may be made again. */
    private static boolean mayHaveRun(Entry entry) {
        return entry.executed
                && !(entry.row.setBack && (entry.state == State.NOT_STARTED || entry.state == State.NOT_FOUND));
    }

    /** An operator's wrong guess can send a follow-up where nothing was charged. After a gap, its repeat goes to the real charge. */
    private boolean wasRefusedForWantOfCharge(Provider at, Entry entry) {
        return !entry.is(Kind.CHARGE)
                && entry.row.lost
                && entry.state == State.DECLINED
                && !at.entry(history.rows.get(0)).stands();
    }

    void booked(Provider at, Entry entry) {
        requireTrue(entry.row);
        require(at.total(Kind.REFUND) <= at.captured(), "Totals", entry.row, "left more refunded than captured");
        require(
                at.total(Kind.CAPTURE) <= history.rows.get(0).amount.minor(),
                "Totals",
                entry.row,
                "left more captured than was held");
    }

    void accepting(Provider at, Entry entry) {
        // The provider's own retry of one part may come after the hold was closed.
        if ((entry.is(Kind.CAPTURE) || entry.is(Kind.CANCELLATION))
                && !entry.stands()
                && !(history.multipleCaptures && entry.retried)) {
            require(!at.isClosedBeside(entry), "Totals", entry.row, "used an authorization that was closed");
        }
    }

    /** Whether our totals may be wrong for now, so that only the provider can refuse an excess. */
    boolean totalsAreExcused() {
        for (Row row : history.rows) {
            if (row.lost || row.surprised || (row.excused && row.kind == Kind.CAPTURE)) {
                return true;
            }
        }
        return world.unruly || history.dashboard.isUsed;
    }

    /** What the database has forgotten cannot bind it: counts of calls, a Retry-After, a revert that was under way. */
    void setBack(Row row) {
        row.setBack = true;
        row.lost |= row.stored == null && !row.isAttempt();
        row.submits = 0;
        row.revertsAllowed.replaceAll((round, left) -> left + Policies.MOST_REVERTS);
        row.heldUntil = 0;
        row.revertDisturbed |= row.revertSent;
        if (row.stored == null && !row.isAttempt()) {
            // Rule 11 leaves a new request to rule 7 where a lookup cannot tell, or a lost revert is still to land.
            row.excused |= row.revertSent || history.providers.stream().anyMatch(provider -> !provider.hasLookup());
            row.toldSucceeded = false;
            // A charge that was cancelled in the gap shows as reverted, which is as true.
            history.rows.get(0).excused |= row.kind == Kind.CANCELLATION && !row.withdraws;
        }
    }

    void committed(Row row, OperationState before, List<NewEvent> events) {
        OperationState op = row.op;
        Sightings.committed(world, row);
        rescues.committed(row, before);
        row.excused |= row.withdraws && history.rows.get(0).excused; // its status is only as true as its payment's
        require(row.writes < MAX_COMMITS, "Settled", row, "never comes to rest");
        require(!before.status().isFinal() || op.status() == before.status(), "True", row, "left a final status");
        require(
                !row.toldSucceeded || row.excused || op.status() != Status.FAILED,
                "True",
                row,
                "is FAILED, but its client was told SUCCEEDED");
        requireTrue(row);
        if (op.contradiction() != before.contradiction()) {
            // With no lookup, news that was on its way when a person resolved it cannot be known to be stale.
            // Nor can the success of an attempt whose void or decline a gap has lost.
            boolean ended = row.revertSent || history.provider(op.provider()).entry(row).state == State.DECLINED;
            boolean mayBeStale = row.resolvedByHand || (row.isAttempt() && row.setBack && ended);
            boolean grounds = history.rows.stream().anyMatch(any -> any.excused || (any.lost && any != row))
                    || (mayBeStale && !history.provider(op.provider()).hasLookup(row))
                    || (row.number == 0 && history.dashboard.hasCancelled());
            require(grounds, "True", row, "reports a contradiction where there is none");
        }
        AttentionReason attention = op.attention();
        row.reported |= attention == AttentionReason.CONTRADICTION
                || (attention == AttentionReason.DUPLICATE && op.contradiction() != null) // which outranks it
                || (op.status().isFinal() && attention == AttentionReason.REVERT_FAILED);
        row.askedAboutNews |= attention != null && attention.compareTo(AttentionReason.UNCONFIRMED) >= 0;
        if (row.isAttempt()) {
            require(events.isEmpty(), "Events", row, "tells its client of an earlier attempt");
        } else {
            requireOneEventPerChange(row, before, events);
        }
        withdrawals.committed(row, before);
        if (op.attempt().hop() != before.attempt().hop() || (before.isRechecking() && !op.isRechecking())) {
            row.submits = 0;
        }
        // News from another provider can take it there and back within one commit.
        if (op.attempt().hop() != before.attempt().hop()
                || !Objects.equals(op.earlierAttempts(), before.earlierAttempts())) {
            row.heldUntil = 0;
        }
        Revert round = op.revert();
        require(round == null || row.kind == Kind.CHARGE, "Calls", row, "cannot be reverted");
        Call call = op.callSince(before);
        Revert was = before.revert();
        if (round != null
                && round.phase() == Revert.Phase.SENDING
                && (was == null
                        || op.attempt().hop() != before.attempt().hop()
                        || was.round() != round.round()
                        || was.phase() != round.phase()
                        || was.cause() != round.cause())) {
            row.revertsAllowed.merge(
                    op.provider() + round.round(),
                    1 + history.provider(op.provider()).policy.revertRetries(),
                    Integer::sum);
        }
        if (call != null) {
            Duration window = history.provider(op.provider()).policy.lateArrivalWindow();
            row.landsUntil =
                    Math.max(row.landsUntil, call.deadline().plus(window).toEpochMilli());
            require(call.startedAt().toEpochMilli() >= row.heldUntil, "Calls", row, "ignored a Retry-After");
            if (call.type() == CallType.SUBMIT) {
                require(round == null, "Calls", row, "is sent after a revert was decided");
                require(!op.status().isFinal(), "Calls", row, "is sent after it became final");
            } else if (call.type().isRevert()) {
                require(
                        !row.toldSucceeded || row.excused || row.resolvedByHand,
                        "True",
                        row,
                        "is reverted, but its client was told SUCCEEDED");
            }
        }
    }

    void hearing(Row row, Outcome outcome, long at) {
        if (outcome.retryAfter() != null) {
            world.saw(Sight.RETRY_AFTER);
            row.heldUntil = at + outcome.retryAfter().toMillis();
        }
    }

    void sending(Provider to, Request request, OperationState op) {
        Row row = request.row();
        if (request.toOtherAccount() && request.type().movesMoney()) {
            require(!to.entry(row).executed, "Once", row, "is repeated or reverted at another account");
        }
        require(
                request.type() != CallType.LOOKUP || to.hasLookup(),
                "Calls",
                row,
                "is looked up where there is no lookup");
        if (row.kind == Kind.CHARGE && to.policy.can().prepare() && request.type() != CallType.PREPARE) {
            require(request.hasId(), "Calls", row, "is named to a provider that gave it no handle");
        }
        if (request.type() == CallType.SUBMIT) {
            rescues.sending(row, to);
            require(world.instant().isBefore(op.terms().expiresAt()), "Calls", row, "is sent after it expired");
            boolean forgotten = row.setBack
                    && (row.op == null
                            || history.database.isBehind(row)
                            || !op.call().equals(row.op.call()));
            row.submits += forgotten ? 0 : 1;
            require(row.submits <= to.policy.maxAttempts(), "Calls", row, "is sent too often");
        } else if (request.type().isRevert()) {
            row.revertSent = true;
            int left = row.revertsAllowed.merge(to.name + request.revert().round(), -1, Integer::sum);
            require(left >= 0, "Calls", row, "is reverted too often in a round");
        }
    }

    /** A schedule may be due again at once after one decision, but not time after time. */
    void woken(Row row, boolean stillDue) {
        row.idleWakes = stillDue ? row.idleWakes + 1 : 0;
        require(row.idleWakes < 3, "Busy loop", row, "stays due though a worker can do nothing");
    }

    void ended(Row row) {
        if (row.withdraws) {
            withdrawals.ended(row);
            return;
        }
        OperationState op = row.op;
        Provider provider = history.provider(op.provider());
        if (op.status().isFinal()) {
            requireRepaired(row, provider);
            return;
        }
        require(op.attention() != null, "Settled", row, "is open and asks for no attention");
        Entry entry = provider.entry(row);
        // Absence proves nothing behind a stored error, under another account's key, or once the charge's id is lost.
        boolean unprovable = (Provider.STORED_ERROR.equals(entry.stored) && !entry.stands())
                || !history.keys.isSameAccount(provider.name, op.apiKeyId());
        boolean idLost = op.isRechecking() && provider.policy.can().prepare() && op.providerId() == null;
        require(
                unprovable || idLost || !provider.hasLookup(row),
                "Settled",
                row,
                "is open though the provider answers");
        boolean muddled =
                row.webhookLost || op.isRechecking() || (op.revert() != null && row.revertDisturbed) || entry.retried;
        require(
                muddled
                        || (unprovable && entry.state == State.NOT_STARTED)
                        || !entry.executed
                        || entry.state == State.PENDING
                        || entry.state == State.NOT_FOUND,
                "Settled",
                row,
                "is open though its webhooks said all");
    }

    private void requireTrue(Row row) {
        if (row.op == null || !row.op.status().isFinal() || row.excused || row.withdraws) {
            return;
        }
        if (row.op.status() == Status.SUCCEEDED) {
            State booked = history.provider(row.op.provider()).entry(row).state;
            require(booked == State.SUCCEEDED, "True", row, "is SUCCEEDED, but not in the books");
        } else {
            for (Provider provider : history.providers) {
                boolean concerned = !row.isAttempt() || provider.name.equals(row.op.provider());
                require(!concerned || !provider.entry(row).stands(), "True", row, "is FAILED, but stands in the books");
            }
        }
    }

    /** Where an assumption broke, the status may be wrong, but in the end we know it, say so, and give money back. */
    private void requireRepaired(Row row, Provider provider) {
        OperationState op = row.op;
        Entry entry = provider.entry(row);
        if (provider.isReleased(entry) || (entry.awaitsCustomer && !provider.hasLookup())) {
            return;
        }
        // With no lookup, a retry's success cannot always be told from the first, and nothing makes up for lost news.
        boolean unknowable = !provider.hasLookup(row)
                && (((entry.retried || (row.setBack && row.revertSent)) && row.askedAboutNews)
                        || (row.webhookLost && row.reported));
        // Nor can a charge be looked up once a gap has lost its id.
        unknowable |= row.setBack && provider.policy.can().prepare() && op.providerId() == null && row.askedAboutNews;
        if (entry.stands() != (op.status() == Status.SUCCEEDED)) {
            require(row.reported || unknowable, "Repaired", row, "differs from the books, and nobody was told");
        }
        require(op.inEffect() == entry.stands() || unknowable, "Repaired", row, "counts wrongly towards the totals");
        if (row.kind == Kind.CHARGE && op.status() == Status.FAILED && entry.stands()) {
            require(
                    row.revertRefused || row.revertDisturbed || unknowable,
                    "Repaired",
                    row,
                    "keeps money that could have been given back");
        }
    }

    private void requireOneEventPerChange(Row row, OperationState before, List<NewEvent> events) {
        OperationState op = row.op;
        if (events.isEmpty() && Objects.equals(op.result(), before.result()) && op.action() == null) {
            return;
        }
        var expected = new ArrayList<String>();
        if (op.status() != before.status() && op.status() != Status.PENDING) {
            expected.add(op.status().name());
        }
        if (op.action() != null && before.action() == null) {
            expected.add("ACTION_REQUIRED");
        }
        if (before.status().isFinal() && op.inEffect() != before.inEffect()) {
            expected.add("CONTRADICTED");
        }
        // A client that may know more than the database is not told to wait again.
        if (row.setBack && events.size() < expected.size()) {
            expected.remove("UNKNOWN");
        }
        require(events.size() == expected.size(), "Events", row, "has not one event for each change");
        for (int i = 0; i < events.size(); i++) {
            NewEvent event = events.get(i);
            String change = expected.get(i);
            require(
                    event.type()
                            .regionMatches(true, event.type().length() - change.length(), change, 0, change.length()),
                    "Events",
                    row,
                    "has the wrong event");
            long version = event.data() instanceof Resource.Payment payment
                    ? payment.version()
                    : ((Resource.FollowUp) event.data()).version();
            require(version > row.toldVersion, "Events", row, "has an event that a client would drop as stale");
            require(
                    !(row.toldSucceeded && change.equals("UNKNOWN")),
                    "Events",
                    row,
                    "is in doubt again for a client that knew better");
            if (change.equals("SUCCEEDED")) {
                if (row.succeededEvent != null) {
                    world.saw(Sight.SUCCEEDED_AGAIN_AFTER_GAP);
                    require(
                            row.succeededEvent.equals(event.id()),
                            "Events",
                            row,
                            "succeeds again under another event id");
                }
                row.succeededEvent = event.id();
                row.toldSucceeded = true;
                row.toldProvider = op.provider();
            }
        }
        row.toldVersion = events.isEmpty() ? row.toldVersion : row.stored.version();
    }

    static void require(boolean holds, String check, Row row, String otherwise) {
        if (!holds) {
            throw new Violation(check, "the " + (row.isAttempt() ? "ATTEMPT" : row.kind) + " " + otherwise);
        }
    }
}
