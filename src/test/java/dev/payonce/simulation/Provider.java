package dev.payonce.simulation;

import static dev.payonce.simulation.World.DAY;
import static dev.payonce.simulation.World.HOUR;
import static dev.payonce.simulation.World.MINUTE;

import dev.payonce.machine.CallType;
import dev.payonce.machine.Capabilities;
import dev.payonce.machine.CustomerAction;
import dev.payonce.machine.Decline;
import dev.payonce.machine.Input;
import dev.payonce.machine.Kind;
import dev.payonce.machine.OperationState;
import dev.payonce.machine.Outcome;
import dev.payonce.machine.Policy;
import dev.payonce.machine.ProviderStatus;
import dev.payonce.machine.ProviderStatus.State;
import java.util.List;

/** A provider, seen through its adapter. It keeps its own books, which are the truth about the money. */
abstract class Provider {

    static final Outcome IRREVERSIBLE = new Outcome.Irreversible("not_revertible");

    private static final CustomerAction REDIRECT = CustomerAction.redirect("https://bank.example/challenge");
    private static final CustomerAction COMPONENT =
            CustomerAction.inComponent("{}").takingReply();
    private static final CustomerAction VOUCHER = CustomerAction.offline("{}");
    private static final List<Decline> DECLINES = List.of(
            Decline.of(Decline.Category.TECHNICAL),
            Decline.of(Decline.Category.TECHNICAL),
            Decline.of(Decline.Category.TECHNICAL),
            Decline.of(Decline.Category.TECHNICAL).advisedBy("03"),
            Decline.of(Decline.Category.ISSUER_REFUSED),
            Decline.of(Decline.Category.INSUFFICIENT_FUNDS));
    private static final Outcome INVALID = new Outcome.Rejected("invalid");
    static final Outcome STORED_ERROR = new Outcome.Ambiguous("a stored 500", null, true);

    final History history;
    final World world;
    final String name;
    final Policy policy;
    private final Entry[] books = new Entry[History.MAX_OPERATIONS];
    private final boolean rejectsCharge;

    /** It takes money for good: no revert of a succeeded charge will work. */
    final boolean stubborn;

    Provider(History history, String name, Capabilities can) {
        this.history = history;
        this.world = history.world;
        this.name = name;
        this.policy = Policies.random(world, can);
        this.rejectsCharge = world.chance(3);
        this.stubborn = world.chance(15);
        world.note(() -> name + ": " + getClass().getSimpleName() + ", " + Policies.describe(policy));
    }

    final Outcome handle(Request request) {
        Entry entry = entry(request.row());
        if (request.toOtherAccount()) {
            return asOtherAccount(request);
        }
        return switch (request.type()) {
            case PREPARE -> {
                if (entry.state == State.NOT_FOUND) {
                    entry.state = State.NOT_STARTED;
                }
                yield new Outcome.Answered(ProviderStatus.of(State.NOT_STARTED, entry.row.amount, name));
            }
            case SUBMIT -> submit(entry);
            case COMPLETE -> {
                world.saw(Sight.COMPLETION);
                endChallenge(entry);
                yield answer(entry);
            }
            case LOOKUP -> lookUp(entry);
            case VOID, REVERSE -> revert(entry, request);
        };
    }

    /** It knows none of our tokens and charges, and fences what it is asked to revert. */
    private Outcome asOtherAccount(Request request) {
        world.note(() -> "that was another account");
        if (request.type() == CallType.LOOKUP) {
            return new Outcome.Answered(ProviderStatus.of(State.NOT_FOUND));
        }
        return request.type().isRevert() ? new Outcome.Answered(ProviderStatus.of(State.REVERTED)) : INVALID;
    }

    /** Whether the request would only get the stored answer to an earlier one. */
    final boolean isRepeat(Request request) {
        Entry entry = entry(request.row());
        return request.type() == CallType.PREPARE
                ? entry.state != State.NOT_FOUND
                : request.row().lost && entry.executed;
    }

    abstract Outcome revert(Entry charge, Request request);

    /** Whether a repeat gets the first answer again, errors included, rather than the present state. */
    abstract boolean storesAnswers();

    /** Whether it has a browser component whose result must be handed to it. */
    boolean completesInComponent() {
        return true;
    }

    /** Whether a change to this state is sent as a webhook. */
    boolean announces(State state) {
        return true;
    }

    ProviderStatus view(Entry entry) {
        if (entry.state == State.NOT_FOUND) {
            return ProviderStatus.of(State.NOT_FOUND);
        }
        State shown = isReleased(entry) ? State.REVERTED : entry.state;
        ProviderStatus view = ProviderStatus.of(shown, entry.row.amount, name);
        if (shown == State.DECLINED) {
            return view.withDecline(entry.decline);
        }
        return entry.awaitsCustomer ? view.withAction(entry.action) : view;
    }

    Outcome lookUp(Entry entry) {
        return answer(entry);
    }

    Outcome answer(Entry entry) {
        return new Outcome.Answered(view(entry));
    }

    final Entry entry(Row row) {
        if (books[row.number] == null) {
            books[row.number] = new Entry(row.isAttempt() ? history.rows.get(0) : row);
        }
        return books[row.number];
    }

    /** The sum that stands in the books for this kind of operation. */
    final long total(Kind kind) {
        long sum = 0;
        for (Entry entry : books) {
            if (entry != null && entry.is(kind) && entry.stands()) {
                sum += entry.row.amount.minor();
            }
        }
        return sum;
    }

    final long captured() {
        return total(history.manualCapture ? Kind.CAPTURE : Kind.CHARGE);
    }

    /** A success that fails after all. */
    void takeBack(Entry entry) {
        book(entry, State.DECLINED);
    }

    /** Whether a captured charge that someone gives back in the dashboard shows as reverted. */
    boolean revertsCaptured() {
        return false;
    }

    private boolean isRetrying() {
        for (Entry entry : books) {
            if (entry != null && entry.state == State.RETRYING) {
                return true;
            }
        }
        return false;
    }

    final boolean hasFollowUps() {
        return isRetrying() || total(Kind.REFUND) + total(Kind.CAPTURE) + total(Kind.CANCELLATION) > 0;
    }

    /** Whether a last capture or a cancellation stands, other than this entry. */
    final boolean isClosedBeside(Entry entry) {
        for (Entry other : books) {
            if (other != null && other != entry && other.row.closesHold() && other.stands()) {
                return true;
            }
        }
        return false;
    }

    /** A charge that its owner cancelled before any capture looks just like one that we reverted. */
    final boolean isReleased(Entry entry) {
        if (entry.is(Kind.CHARGE) && entry.state == State.SUCCEEDED && !entry.partlyCaptured) {
            for (Entry other : books) {
                if (other != null && other.is(Kind.CANCELLATION) && other.state == State.SUCCEEDED) {
                    return true;
                }
            }
        }
        return false;
    }

    final void book(Entry entry, State state) {
        bookSilently(entry, state);
        if (announces(state)) {
            tell(entry, new Input.Seen(view(entry)));
        }
        if (entry.is(Kind.CANCELLATION) && state == State.SUCCEEDED && hasLookup()) {
            history.network.webhook(this, books[0].row, new Input.Seen(view(books[0])), history.network.newId(), true);
        }
    }

    final void bookSilently(Entry entry, State state) {
        if (state == State.SUCCEEDED || state == State.PENDING) {
            history.checks.accepting(this, entry);
        }
        entry.state = state;
        entry.awaitsCustomer &= state == State.PENDING;
        if (entry.is(Kind.CANCELLATION) && state == State.SUCCEEDED) {
            books[0].partlyCaptured = total(Kind.CAPTURE) > 0 || isRetrying();
        }
        world.note(() -> name + " books " + entry.row + " as " + state);
        history.checks.booked(this, entry);
    }

    /** Nothing but a webhook can tell of a change of mind, so that one is delivered in the end. */
    final void tell(Entry entry, Input.News news) {
        entry.lastWebhook = history.network.newId();
        boolean mayBeLost = !entry.row.excused
                && !entry.row.isMadeAtProvider()
                && !(hasLookup() && news instanceof Input.RevertFailed);
        history.network.webhook(this, entry.row, news, entry.lastWebhook, mayBeLost);
    }

    /** Acts on an accepted request some time later. */
    final void later(Entry entry, long limit, Runnable action) {
        entry.backlog++;
        world.within(limit, () -> {
            entry.backlog--;
            action.run();
        });
    }

    /** With a small chance, takes back what it has just booked. */
    final void mayChangeItsMind(Entry entry, Runnable change) {
        State booked = entry.state;
        if (world.chance(8)) {
            world.within(world.chance(50) ? 3 * DAY : HOUR, () -> {
                if (entry.state == booked && (entry.is(Kind.REFUND) || (total(Kind.REFUND) == 0 && !isRetrying()))) {
                    entry.row.excused = true;
                    change.run();
                }
            });
        }
    }

    final boolean hasLookup() {
        return policy.can().lookup();
    }

    /** Whether Payonce can ask about this operation. */
    final boolean hasLookup(Row row) {
        return hasLookup() && !row.isMadeAtProvider();
    }

    /** Carries out what someone asks for in its dashboard, and says whether its books allow that. */
    final boolean doUnasked(Row row) {
        Entry entry = entry(row);
        if (!allows(entry)) {
            books[row.number] = null;
            return false;
        }
        world.note(() -> "someone asks " + name + " for " + row + " of " + row.amount.minor());
        entry.executed = true;
        execute(entry);
        return true;
    }

    private Outcome submit(Entry entry) {
        if (entry.executed && world.now < entry.keyForgottenAt) {
            return entry.stored != null ? entry.stored : answer(entry);
        }
        if (!entry.executed && entry.state == State.REVERTED) {
            world.saw(Sight.LATE_CHARGE_FENCED);
            return answer(entry);
        }
        if (rejectsCharge) {
            return INVALID;
        }
        history.checks.executing(this, entry);
        entry.executed = true;
        entry.keyForgottenAt = world.now + policy.can().keyLifetime().toMillis();
        if (storesAnswers() && world.fault(5)) {
            world.saw(Sight.STORED_ERROR);
            entry.stored = STORED_ERROR;
            if (world.chance(60)) {
                finishBehindTheError(entry);
            }
            return STORED_ERROR;
        }
        execute(entry);
        Outcome answer = answer(entry);
        entry.stored = storesAnswers() ? answer : null;
        return answer;
    }

    private void finishBehindTheError(Entry entry) {
        long window = history.network.windowEnd();
        // No dashboard shows that it is still to come.
        world.within(history.hasGap || world.chance(30) ? window - world.now : 2 * DAY, () -> {
            if (entry.state != State.REVERTED) {
                if (world.now > window) {
                    world.saw(Sight.LATE_WORK_BEHIND_STORED_ERROR);
                }
                // Payonce can wait for it only if it has heard of the error, and no operator has decided meanwhile.
                OperationState op = entry.row.op;
                entry.row.surprised |= entry.row.resolvedByHand
                        || (world.now > window && (op == null || !op.sends().mayFinishLater()));
                entry.row.excused |= entry.row.surprised;
                execute(entry);
            }
        });
    }

    private void execute(Entry entry) {
        int roll = world.below(100);
        if (entry.is(Kind.CHARGE)) {
            entry.decline = DECLINES.get(world.below(DECLINES.size()));
        }
        if (entry.is(Kind.CHARGE) && history.routing != null && world.chance(25)) {
            book(entry, State.DECLINED);
            mayApproveAfterAll(entry);
        } else if (roll < 10 || !allows(entry)) {
            book(entry, State.DECLINED);
        } else if (roll < 22 && entry.is(Kind.CHARGE)) {
            challenge(entry);
        } else if (roll < 35 && !(entry.is(Kind.CHARGE) && history.manualCapture)) {
            book(entry, State.PENDING);
            world.within(world.chance(3) ? 16 * DAY : HOUR, () -> {
                if (entry.state == State.PENDING) {
                    finish(entry, world.chance(75));
                }
            });
        } else {
            finish(entry, true);
        }
    }

    /** As when an issuer's approval arrives after its acquirer has given up on it. */
    private void mayApproveAfterAll(Entry charge) {
        if (!history.hasGap && world.chance(10)) {
            // With no lookup, only the order of the two webhooks tells this from a success that is taken back.
            world.at(world.now + (hasLookup() ? 0 : 9 * HOUR) + world.span(DAY), () -> {
                if (charge.state == State.DECLINED) {
                    charge.row.excused = true;
                    charge.row.surprised = true;
                    book(charge, State.SUCCEEDED);
                }
            });
        }
    }

    /** It checks no totals while the assumptions hold, so that only our own reservations stand in the way. */
    private boolean allows(Entry entry) {
        if (entry.is(Kind.CHARGE)) {
            return true;
        }
        if (entry(history.rows.get(0)).state != State.SUCCEEDED) {
            return false;
        }
        if (!history.checks.totalsAreExcused()) {
            return true;
        }
        return entry.is(Kind.REFUND)
                ? total(Kind.REFUND) + entry.row.amount.minor() <= captured() && !capturePending() && !isRetrying()
                : !isClosedBeside(entry)
                        && !isRetrying()
                        && total(Kind.CAPTURE) + entry.row.amount.minor()
                                <= history.rows.get(0).amount.minor();
    }

    private boolean capturePending() {
        for (Entry entry : books) {
            if (entry != null && entry.is(Kind.CAPTURE) && entry.state == State.PENDING) {
                return true;
            }
        }
        return false;
    }

    private void finish(Entry entry, boolean succeeds) {
        book(entry, succeeds ? State.SUCCEEDED : State.DECLINED);
        boolean onlyHolds = entry.is(Kind.CHARGE) ? history.manualCapture : entry.is(Kind.CANCELLATION);
        if (succeeds && !onlyHolds) {
            mayChangeItsMind(entry, () -> takeBack(entry));
        }
        if (succeeds && entry.is(Kind.CHARGE) && (history.manualCapture || revertsCaptured())) {
            mayChangeItsMind(entry, () -> {
                if (!hasFollowUps()) {
                    world.saw(Sight.REVERT_NOBODY_ASKED_FOR);
                    book(entry, State.REVERTED);
                }
            });
        }
    }

    private void challenge(Entry charge) {
        charge.awaitsCustomer = true;
        charge.action = world.chance(15) ? VOUCHER : world.chance(40) && completesInComponent() ? COMPONENT : REDIRECT;
        book(charge, State.PENDING);
        if (charge.action.offline()) {
            world.saw(Sight.VOUCHER);
            charge.customerApproved = world.chance(60);
            world.within(3 * DAY, () -> endChallenge(charge));
            return;
        }
        if (world.chance(65)) {
            world.at(world.now + (world.chance(30) ? 30 * MINUTE : 0) + world.span(5 * MINUTE), () -> {
                charge.customerApproved = world.chance(80);
                if (!(policy.can().complete() || charge.action.takesReply()) || world.chance(20)) {
                    endChallenge(charge);
                }
                history.instances.customerReturned(charge.row);
            });
        }
        if (hasLookup() || world.chance(80)) {
            world.at(world.now + (hasLookup() ? 3 : 12) * HOUR, () -> endChallenge(charge));
        }
    }

    private void endChallenge(Entry charge) {
        if (charge.awaitsCustomer) {
            finish(charge, charge.customerApproved);
        }
    }
}
