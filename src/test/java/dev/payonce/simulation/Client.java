package dev.payonce.simulation;

import dev.payonce.machine.Kind;
import dev.payonce.machine.OperationState;
import dev.payonce.machine.Terms;
import dev.payonce.machine.Withdrawal;
import dev.payonce.money.Money;
import dev.payonce.operation.FollowUpRequest;
import dev.payonce.operation.Operation;
import dev.payonce.operation.OperationId;
import dev.payonce.operation.Origin;
import dev.payonce.operation.PaymentRequest;
import dev.payonce.operation.PaymentSource;
import java.time.Instant;
import java.util.Collections;
import java.util.Comparator;
import java.util.Currency;
import java.util.List;
import java.util.UUID;

/** A shop that charges, then withdraws, captures, cancels and refunds. It often asks for more than is left. */
final class Client {

    private static final Currency EUR = Currency.getInstance("EUR");
    private static final long PRICE = 1000;
    private static final PaymentRequest AUTOMATIC = request(null);
    private static final PaymentRequest MANUAL = request("manual");
    private static final PaymentRequest MULTIPLE = request("multiple");
    private static final FollowUpRequest NOT_FINAL = new FollowUpRequest(false, true, null, null);

    private final History history;
    private final World world;
    private final boolean followsUp;

    Client(History history) {
        this.history = history;
        this.world = history.world;
        this.followsUp = world.chance(50);
    }

    private static PaymentRequest request(String capture) {
        return new PaymentRequest(
                PRICE, "EUR", "tok", null, null, null, null, null, null, null, capture, null, null, null, null, null);
    }

    void charge() {
        ask(Kind.CHARGE, PRICE, FollowUpRequest.NONE, false);
        if (world.chance(20)) {
            world.within(world.chance(70) ? World.MINUTE : World.HOUR, this::withdraw);
        } else if (world.chance(3)) {
            world.within(World.MINUTE, this::loseCard);
        }
    }

    /** Another payment with the same saved method is declined for good. */
    private void loseCard() {
        if (history.database.isUp(this::loseCard)) {
            history.database.store.bar(history.rows.get(0).origin.id().value(), world.instant());
        }
    }

    /** The store refuses it if the payment has ended. */
    private void withdraw() {
        if (history.database.isUp(this::withdraw)
                && history.rows.get(0).stored != null
                && history.rows.size() < History.MAX_OPERATIONS) {
            ask(Kind.CANCELLATION, PRICE, FollowUpRequest.NONE, true);
        }
    }

    void committed(Row row, OperationState before) {
        if (followsUp
                && (row.op.inEffect() != before.inEffect()
                        || row.op.status() != before.status()
                        || row.op.isReserved() != before.isReserved())) {
            world.within(World.HOUR, this::followUp);
        }
    }

    /**
     * Repeats a request whose row is lost, where rule 11 can find it: within the time for repeats, once the lost requests
     * have landed, and unless only a provider with no lookup could tell and has not.
     */
    void mayRepeat(Row row, long upAt) {
        long at = Math.max(upAt, row.landsUntil + 1) + world.span(World.MINUTE);
        if (world.chance(70) && at < upAt + Database.REPEATS_LIKELY) {
            world.at(at, () -> {
                if (row.stored == null
                        && row.landsUntil < world.now
                        && history.database.isUp(() -> {})
                        && canBeFound(row)
                        && send(row)) {
                    world.saw(Sight.LOST_REQUEST_REPEATED);
                }
            });
        }
    }

    private boolean canBeFound(Row row) {
        if (row.reportedBy != null) {
            return true;
        }
        for (Provider provider : history.providers) {
            boolean alone = (row.kind != Kind.CHARGE || getsTheRepeat(provider)) && !row.revertSent;
            boolean keyKept = world.now + World.HOUR < provider.entry(row).keyForgottenAt;
            boolean asksByReference = provider.hasLookup()
                    && !(row.kind == Kind.CHARGE && provider.policy.can().prepare());
            if (provider.entry(row).executed && !asksByReference && !(keyKept && (alone || provider.hasLookup()))) {
                return false;
            }
        }
        return true;
    }

    /** Whether a repeated charge that no lookup finds is sure to go to this provider. */
    private boolean getsTheRepeat(Provider provider) {
        return history.routing == null
                ? provider == history.providers.get(0)
                : history.providers.stream().allMatch(other -> other == provider || other.hasLookup());
    }

    private void followUp() {
        Operation payment = history.rows.get(0).stored;
        if (!history.database.isUp(this::followUp)
                || payment == null
                || history.rows.size() == History.MAX_OPERATIONS) {
            return;
        }
        boolean heedless = world.chance(20);
        boolean usesHold = heedless
                ? world.chance(50)
                : payment.capturable() > 0 && (payment.refundable() == 0 || world.chance(75));
        if (history.manualCapture && usesHold) {
            useHold(heedless ? PRICE : payment.capturable());
        } else if (heedless || payment.refundable() > 0) {
            ask(Kind.REFUND, someOf(heedless ? PRICE : payment.refundable()), FollowUpRequest.NONE, false);
        }
    }

    private void useHold(long held) {
        if (history.multipleCaptures && world.chance(60)) {
            ask(Kind.CAPTURE, world.between(1, held), NOT_FINAL, false);
            if (world.chance(40)) {
                world.within(World.MINUTE, this::followUp); // so that captures overlap
            }
        } else if (world.chance(65)) {
            ask(Kind.CAPTURE, someOf(held), FollowUpRequest.NONE, false);
        } else {
            ask(Kind.CANCELLATION, held, FollowUpRequest.NONE, false);
        }
    }

    private long someOf(long amount) {
        return world.chance(60) ? amount : world.between(1, amount);
    }

    private void ask(Kind kind, long amount, FollowUpRequest asked, boolean withdraws) {
        int number = history.rows.size();
        var id = new OperationId(kind, new UUID(1, number));
        OperationId payment = number == 0 ? id : history.rows.get(0).origin.id();
        var origin = new Origin(
                id,
                "shop",
                "key",
                payment,
                history.multipleCaptures ? MULTIPLE : history.manualCapture ? MANUAL : AUTOMATIC,
                PaymentSource.TOKEN,
                asked,
                null,
                null);
        var row = new Row(number, origin, new Money(amount, EUR));
        row.withdraws = withdraws;
        history.rows.add(row);
        if (!send(row)) {
            world.saw(Sight.REFUSED_FOR_THE_TOTALS);
            history.rows.remove(number);
        }
    }

    /** A routed payment that was lost is routed anew, as {@code PaymentRoutes} does it. */
    private List<String> route(Row payment) {
        if (history.routing == null || !payment.lost) {
            return history.route;
        }
        List<String> route = History.routeOf(history.route.toArray(String[]::new));
        Collections.rotate(route, world.below(route.size()));
        route.sort(Comparator.comparing(name -> history.provider(name).hasLookup()));
        return route;
    }

    private boolean send(Row row) {
        OperationState charge = history.rows.get(0).op;
        if (row.kind != Kind.CHARGE && charge == null) {
            return false;
        }
        List<String> route = row.kind == Kind.CHARGE ? route(row) : History.routeOf(charge.provider());
        Instant now = world.instant();
        Instant expiry = now.plusSeconds(world.chance(25) ? world.between(1, 15) : world.chance(70) ? 60 : 3600);
        var terms = new Terms(row.kind, row.amount, route, history.manualCapture, now, expiry)
                .routed(row.kind == Kind.CHARGE ? history.routing : null)
                .with(row.withdraws ? Withdrawal.WAITING : Withdrawal.NONE);
        // The first try is refused by an instance that has not seen a gap yet.
        boolean stale = history.database.isStale();
        return history.instances.open(row, terms) || (stale && history.instances.open(row, terms));
    }
}
