package dev.payonce.operation.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.event.NewEvent;
import dev.payonce.machine.Attempt;
import dev.payonce.machine.CallType;
import dev.payonce.machine.Calls;
import dev.payonce.machine.Card;
import dev.payonce.machine.Challenge;
import dev.payonce.machine.CustomerAction;
import dev.payonce.machine.Failure;
import dev.payonce.machine.Kind;
import dev.payonce.machine.Lane;
import dev.payonce.machine.MethodDetails;
import dev.payonce.machine.OperationState;
import dev.payonce.machine.Polls;
import dev.payonce.machine.ProviderStatus.State;
import dev.payonce.machine.Recheck;
import dev.payonce.machine.Result;
import dev.payonce.machine.Revert;
import dev.payonce.machine.Reverts;
import dev.payonce.machine.Schedule;
import dev.payonce.machine.Sends;
import dev.payonce.machine.Status;
import dev.payonce.machine.Terms;
import dev.payonce.machine.Watch;
import dev.payonce.machine.Withdrawal;
import dev.payonce.money.Money;
import dev.payonce.operation.FollowUpRequest;
import dev.payonce.operation.Initiator;
import dev.payonce.operation.Operation;
import dev.payonce.operation.OperationId;
import dev.payonce.operation.Origin;
import dev.payonce.operation.PaymentRequest;
import dev.payonce.operation.PaymentSource;
import dev.payonce.operation.Totals;
import dev.payonce.testing.SharedService;
import dev.payonce.timeline.TimelineEntry;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.springframework.dao.DataIntegrityViolationException;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The same random writes go to PostgreSQL and to the simulation's store, which must agree on every one. */
class OperationStoreContractTest extends SharedService {

    private static final Money PRICE = Money.of(1000, "EUR");
    private static final Instant FAR = Instant.parse("2999-01-01T00:00:00Z");

    /** No worker claims these rows: their provider is in no instance's settings, and has never been. */
    private static final List<String> ROUTE = List.of("contract");

    private final OperationStore real = service.bean(OperationStore.class);
    private final List<String> eventsInMemory = new ArrayList<>();
    private final MemoryStore memory =
            new MemoryStore((before, after, events) -> events.forEach(event -> eventsInMemory.add(event.id())));
    private final List<Operation> known = new ArrayList<>();
    private final Set<String> seen = new HashSet<>();
    private final SplittableRandom dice = new SplittableRandom(1);
    private Instant now = FAR;

    @Test
    void bothStoresAcceptRefuseAndAddUpAlike() {
        for (int order = 0; order < 60; order++) {
            known.clear();
            for (int step = 0; step < 40; step++) {
                now = now.plusSeconds(1);
                if (known.isEmpty() || dice.nextInt(100) < 40) {
                    insert(token + order);
                } else {
                    update(known.get(dice.nextInt(known.size())));
                }
                compareRows();
            }
        }

        assertThat(database.jdbc()
                        .sql("select id from event where client = ? order by seq")
                        .param(token)
                        .query(String.class)
                        .list())
                .isNotEmpty()
                .isEqualTo(eventsInMemory);
        for (Kind kind : Kind.values()) {
            assertThat(seen)
                    .contains(
                            "insert " + kind + " true",
                            "insert " + kind + " false",
                            "update " + kind + " true",
                            "update " + kind + " false");
        }
        assertThat(seen)
                .contains(
                        "final status kept",
                        "woken",
                        "undoing DONE",
                        "undoing UNDER_WAY",
                        "order freed",
                        "reserved",
                        "withdrawal GRANTED",
                        "withdrawal TOO_LATE",
                        "captured in parts",
                        "verified");
    }

    private void insert(String order) {
        List<Operation> payments =
                known.stream().filter(row -> row.id().kind() == Kind.CHARGE).toList();
        Operation payment =
                payments.isEmpty() || dice.nextInt(100) < 25 ? null : payments.get(dice.nextInt(payments.size()));
        Kind kind = payment == null
                ? Kind.CHARGE
                : List.of(Kind.REFUND, Kind.REFUND, Kind.CAPTURE, Kind.CANCELLATION)
                        .get(dice.nextInt(4));
        boolean withdraws = kind == Kind.CANCELLATION && dice.nextBoolean();
        boolean verifies = kind == Kind.CHARGE && dice.nextInt(100) < 10;
        boolean replay = !known.isEmpty() && dice.nextInt(100) < 5;
        var id = new OperationId(kind, replay ? known.get(0).id().value() : new UUID(dice.nextLong(), dice.nextLong()));
        PaymentRequest request = payment != null
                ? payment.origin().request()
                : new PaymentRequest(
                        verifies ? 0 : PRICE.minor(),
                        "EUR",
                        "tok",
                        null,
                        order,
                        null,
                        null,
                        null,
                        null,
                        null,
                        verifies
                                ? null
                                : Arrays.asList(null, "manual", "multiple", "multiple")
                                        .get(dice.nextInt(4)),
                        null,
                        null,
                        null,
                        dice.nextInt(100) < 20,
                        null);
        Money amount = kind == Kind.CHARGE
                ? request.money()
                : Money.of(List.of(1000, 500, 500, 250).get(dice.nextInt(4)), "EUR");
        boolean outside = payment != null
                && !withdraws
                && (kind != Kind.CAPTURE || request.capturesManually())
                && dice.nextInt(100) < 12;
        boolean leavesRest = kind == Kind.CAPTURE && dice.nextInt(100) < 60 && (!outside || request.capturesInParts());
        var asked =
                new FollowUpRequest(false, leavesRest, null, null).by(outside ? Initiator.PROVIDER : Initiator.CLIENT);
        var origin = new Origin(
                id,
                token,
                id.toString(),
                payment == null ? id : payment.id(),
                request,
                PaymentSource.TOKEN,
                asked,
                null,
                null);
        var terms = new Terms(kind, amount, ROUTE, request.capturesManually(), now, FAR)
                .with(withdraws ? Withdrawal.WAITING : Withdrawal.NONE);
        var state = new OperationState(outside ? terms.asMadeAtProvider() : terms);
        var row = new Operation(origin, 0, 1, state, Totals.NONE, now, null);
        var first = new Revision(row, floor(), new Schedule(Lane.FIRST, null, null, null), List.of(), List.of());

        boolean stored = real.insert(first).isPresent();
        assertThat(memory.insert(first).isPresent()).as("insert of %s", row).isEqualTo(stored);
        seen.add("insert " + kind + " " + stored);
        if (stored) {
            known.add(row);
        }
    }

    /** Mostly on the row as it is, and sometimes on its first version. */
    private void update(Operation first) {
        boolean stale = dice.nextInt(100) < 15;
        Operation inReal = stale ? first : real.find(first.id()).orElseThrow();
        Operation inMemory = stale
                ? memory.find(first.id()).map(row -> first.numbered(row.seq())).orElseThrow()
                : memory.find(first.id()).orElseThrow();
        OperationState state = someStateAfter(inReal.state());
        String webhook = "webhook " + dice.nextInt(4);
        var note = new Revision.Note(
                new TimelineEntry(
                        TimelineEntry.Source.WEBHOOK, "contract", state.status(), null, null, null, null, null, null),
                webhook,
                "");
        List<NewEvent> events = List.of(NewEvent.of(token, "test.changed", now, Map.of()));
        long floor = floor();
        Function<Operation, Revision> next = row -> new Revision(
                row.next(state, row.version() + 1, now),
                floor,
                new Schedule(Lane.FIRST, null, null, null),
                List.of(note),
                events);

        String outcome = attempt(() -> real.update(inReal, next.apply(inReal)));
        assertThat(attempt(() -> memory.update(inMemory, next.apply(inMemory))))
                .as("update of %s", inReal)
                .isEqualTo(outcome);
        assertThat(memory.hasWebhook(inMemory, webhook))
                .isEqualTo(real.hasWebhook(real.find(first.id()).orElseThrow(), webhook));
        seen.add(outcome.contains(" ") ? outcome : "update " + first.id().kind() + " " + outcome);
    }

    private OperationState someStateAfter(OperationState was) {
        boolean keeps = was.status().isFinal() && dice.nextInt(100) < 90;
        Status status = keeps
                ? was.status()
                : List.of(Status.UNKNOWN, Status.SUCCEEDED, Status.SUCCEEDED, Status.SUCCEEDED, Status.FAILED)
                        .get(was.terms().isWithdrawnCharge() && dice.nextBoolean() ? 4 : dice.nextInt(5));
        boolean contradicted = was.status().isFinal() && dice.nextInt(100) < 30;
        boolean inEffect = status.isFinal() && (status == Status.SUCCEEDED) != contradicted;
        var retry = contradicted && !inEffect && dice.nextBoolean() ? new Result.ProviderRetry(now, true) : null;
        var watch = new Watch(null, null, 0, dice.nextInt(100) < 30 ? now : null, null);
        var reverts = new Reverts(
                List.of(
                        Revert.due(Revert.Cause.TIMEOUT, CallType.VOID, 1, true, now),
                        Revert.due(Revert.Cause.STRAY, CallType.REVERSE, 2, false, now)),
                2,
                dice.nextBoolean());
        return new OperationState(
                was.terms(),
                new Result(status, null, now, inEffect, null, retry),
                null,
                new Attempt(
                        0,
                        "key",
                        "id",
                        true,
                        true,
                        State.DECLINED,
                        new MethodDetails(new Card("visa", "4242", 1, 2031), null, "customer", false),
                        null),
                List.of(new Attempt(
                        0,
                        null,
                        "earlier",
                        false,
                        false,
                        null,
                        MethodDetails.NONE,
                        new Failure(Failure.Code.PROVIDER_UNAVAILABLE, null))),
                new Sends(1, null, now, true),
                new Calls(2, null, now, now),
                new Challenge(
                        dice.nextBoolean()
                                ? CustomerAction.redirect("url")
                                : CustomerAction.offline("{}").takingReply(),
                        now,
                        new Challenge.Reply("query", "{}")),
                reverts,
                new Polls(3, now),
                watch,
                new Recheck(true, Recheck.Phase.DONE, 0, 0, List.of(0), null, 1));
    }

    private void compareRows() {
        for (Operation first : known) {
            MemoryStore.Stored expected = memory.stored(first.id().value());
            assertThat(real.find(first.id())
                            .orElseThrow()
                            .numbered(expected.row().seq()))
                    .isEqualTo(expected.row());
            Map<String, Object> columns = jdbc.sql(
                            "select live, timer_at is not null as due from operation where id = ?")
                    .param(first.id().value())
                    .query()
                    .singleRow();
            assertThat(columns)
                    .as("%s", expected)
                    .containsEntry("live", expected.live())
                    .containsEntry("due", expected.schedule().timerAt() != null);
            seen.add("undoing " + expected.row().state().terms().undoing());
            seen.add("withdrawal " + expected.row().state().terms().withdrawal());
            seen.add(
                    expected.row().totals().lastCaptured()
                                    && expected.row().totals().captured() > 500
                            ? "captured in parts"
                            : "");
            seen.add(
                    expected.row().state().terms().isVerification()
                                    && expected.row().isPaid()
                            ? "verified"
                            : "");
            seen.add(expected.schedule().timerAt() == null ? "" : "woken");
            seen.add(expected.row().state().isReserved() ? "reserved" : "");
            seen.add(expected.row().status() == Status.SUCCEEDED && !expected.live() ? "order freed" : "");
        }
    }

    private final JdbcClient jdbc = service.bean(JdbcClient.class);

    /** Now and then one from before the latest gap. */
    private long floor() {
        return dice.nextInt(100) < 5 ? 0 : 1;
    }

    private static String attempt(Supplier<Boolean> write) {
        try {
            return write.get().toString();
        } catch (DataIntegrityViolationException e) {
            return "final status kept";
        }
    }
}
