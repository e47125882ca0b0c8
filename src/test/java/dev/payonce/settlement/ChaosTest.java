package dev.payonce.settlement;

import static dev.payonce.testing.ReportFiles.row;
import static dev.payonce.testing.Waits.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.machine.Kind;
import dev.payonce.operation.OperationId;
import dev.payonce.testing.Api;
import dev.payonce.testing.DatabaseProxy;
import dev.payonce.testing.FakeProvider;
import dev.payonce.testing.FakeProvider.Script;
import dev.payonce.testing.ReportFiles;
import dev.payonce.testing.Service;
import dev.payonce.testing.Settings;
import dev.payonce.testing.TestDatabase;
import dev.payonce.testing.Together;
import java.io.IOException;
import java.math.BigDecimal;
import java.sql.Connection;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import tools.jackson.databind.JsonNode;

/** Closing the books after a bad day, on two instances. */
@Execution(ExecutionMode.CONCURRENT)
class ChaosTest {

    private static final int PAYMENTS = 60;
    private static final long SEED = Long.getLong("seed", 1);

    private static final TestDatabase DATABASE = TestDatabase.create();
    private static final DatabaseProxy LINE = new DatabaseProxy(DATABASE);
    private static final FakeProvider STORMY = new FakeProvider("stormy");
    private static final FakeProvider CALM = new FakeProvider("calm");
    private static final Service STEADY = new Service(settings(DATABASE));
    private static final Service DOOMED = new Service(settings(LINE.database()));

    /** A movement in the provider's books. */
    private record Booked(String type, JsonNode entry, long amount, String row) {

        Booked(String type, JsonNode entry, long amount) {
            this(type, entry, amount, ReportFiles.row(type, entry, amount).strip() + "monday\n");
        }

        String reference() {
            return entry.path("reference").asString();
        }
    }

    @AfterAll
    static void stop() throws IOException {
        LINE.restore();
        DOOMED.close();
        STEADY.close();
        LINE.close();
        STORMY.close();
        CALM.close();
    }

    @Test
    void theProvidersBooksMatchWithNoBreakAndThenWithJustThoseThatArePlanted() {
        var finance = new Finance(STEADY.api(), "stormy");
        List<String> tokens = Together.race(PAYMENTS, ChaosTest::purchase);
        eventually(() -> assertThat(count("operation where provider = 'stormy' and status in ('PENDING', 'UNKNOWN')"))
                .isZero());
        List<Booked> books = new ArrayList<>(
                tokens.stream().flatMap(token -> books(token).stream()).toList());
        Collections.shuffle(books, new Random(SEED));
        assertThat(books).extracting(Booked::type).contains("charge", "capture", "refund");
        assertThat(count("operation where progress -> 'failure' ->> 'code' = 'REVERTED'"))
                .as("reverts")
                .isPositive();

        // Two files that overlap, and the payout of both.
        List<String> rows = books.stream().map(Booked::row).toList();
        long net = books.stream().mapToLong(one -> one.amount() - 30).sum();
        finance.imports(rows.subList(0, rows.size() * 2 / 3).toArray(String[]::new));
        finance.imports(
                String.join("", rows.subList(rows.size() / 3, rows.size())), row("payout", "", "", -net, 0, "monday"));

        assertThat(finance.openBreaks()).isEmpty();
        assertThat(nonZero(finance.export("").stream()
                        .collect(Collectors.groupingBy(
                                row -> row.getField("reference"),
                                Collectors.summingLong(row -> new BigDecimal(row.getField("amount"))
                                        .movePointRight(2)
                                        .longValueExact())))))
                .isEqualTo(nonZero(books.stream()
                        .collect(Collectors.groupingBy(Booked::reference, Collectors.summingLong(Booked::amount)))));

        var twice = books.stream()
                .filter(one -> one.type().equals("capture"))
                .findFirst()
                .orElseThrow();
        var reverted = books.stream()
                .filter(one -> one.entry().path("status").asString().equals("reverted"))
                .findFirst()
                .orElseThrow();
        String lost = new OperationId(Kind.CHARGE, UUID.randomUUID()).referenceAt("stormy");
        String tooLittle = STEADY.api().pay(Api.payment("stormy", "short")).id();
        String forgotten = STEADY.api().pay(Api.payment("stormy", "forgotten")).id();
        finance.imports(
                row("capture", twice.entry(), twice.amount()),
                row("charge", reverted.entry(), 1999),
                row("charge", STORMY.entry("short", "charge"), 1998),
                row("charge", lost, "", 500, 0, "tuesday"),
                row("payout", "", "", -499, 0, "tuesday"));

        eventually(() -> assertThat(finance.openBreaks())
                .extracting(one ->
                        one.path("type").asString() + " " + one.path("subject").asString())
                .containsExactlyInAnyOrder(
                        "duplicate cap_" + twice.reference().substring(3, 35),
                        "status pay_" + reverted.reference().substring(3, 35),
                        "amount " + tooLittle,
                        "unknown " + lost,
                        "missing " + forgotten,
                        "unbalanced tuesday"));
        finance.imports(row("charge", STORMY.entry("forgotten", "charge"), 1999));
        assertThat(finance.breaksOf(forgotten)).containsExactly("missing closed");
    }

    @Test
    void importsSurviveEachOtherAndTheLossOfAnInstance() throws Exception {
        var finance = new Finance(STEADY.api(), "calm");
        String file = fees(2500);
        List<Api.Reply> both = Together.race(
                2, i -> ReportFiles.upload(List.of(STEADY, DOOMED).get(i).api(), "calm", file));
        assertThat(both)
                .extracting(reply -> reply.gist() + " " + reply.text("new_rows"))
                .containsExactlyInAnyOrder("201 done 2500", "201 done 0");

        // While the test has the provider's turn, a report that has been read stays unmatched.
        String read;
        String halfRead;
        try (Connection blocker = DATABASE.dataSource().getConnection();
                var sql = blocker.createStatement()) {
            sql.execute("select pg_advisory_lock('report'::regclass::integer, hashtext('calm'))");
            read = ReportFiles.upload(DOOMED.api(), "calm", fees(2500), "Prefer", "wait=0")
                    .id();
            eventually(() -> assertThat(finance.get("/reports/" + read).text("progress/phase"))
                    .isEqualTo("matching"));
            sql.execute("""
                    create function stall() returns trigger language plpgsql as $$
                    begin perform pg_advisory_xact_lock(7); return new; end $$;
                    create trigger stall before insert on report_chunk for each row when (new.last_row = 2000) execute function stall()""");
            sql.execute("select pg_advisory_lock(7)");
            halfRead = ReportFiles.upload(DOOMED.api(), "calm", fees(2500), "Prefer", "wait=0")
                    .id();
            eventually(() ->
                    assertThat(finance.get("/reports/" + halfRead).text("rows")).isEqualTo("1000"));
            LINE.cut();
        }
        eventually(() -> {
            DATABASE.jdbc()
                    .sql(
                            "update report set touched_at = now() - interval '1 minute' where phase = 'READING' and provider = 'calm'")
                    .update();
            assertThat(finance.get("/reports/" + halfRead).text("error")).isEqualTo(Staging.INTERRUPTED);
        });

        eventually(() -> assertThat(finance.get("/reports/" + read).gist()).isEqualTo("200 done"));
        assertThat(count("report_row where provider = 'calm'")).isEqualTo(5000);
        eventually(() -> assertThat(count("report_chunk")).isZero());
    }

    /** One payment and what follows it, each call of which may fail in any way. Returns its token. */
    private static String purchase(int number) {
        var random = new Random(SEED * 1000 + number * 7919L);
        String token = Api.token(number % 10 == 0 ? "decline" : "tok");
        for (String kind : List.of("charge", "revert", "captures", "refunds")) {
            STORMY.on(token, kind, FakeProvider.first(fault(random), fault(random), fault(random)));
        }
        if (number % 10 == 1) {
            STORMY.on(token, "charge", FakeProvider.FAILS_AFTER_EXECUTING);
        }
        Api api = STEADY.api();
        boolean holds = number % 3 == 0;
        String path = "/v1/payments/"
                + api.start(Api.payment("stormy", token).put("capture", holds ? "multiple" : "automatic"));
        if (api.until(path, reply -> reply.text("status").matches("SUCCEEDED|FAILED"))
                .text("status")
                .equals("FAILED")) {
            return token;
        }
        for (int part = holds ? random.nextInt(3) : 0; part > 0; part--) {
            api.post(path + "/captures", "{\"amount\": 600, \"final\": false}", "Prefer", "wait=0");
        }
        for (int refund = random.nextInt(3); refund > 0; refund--) {
            api.post(path + "/refunds", "{\"amount\": 250}", "Prefer", "wait=0");
        }
        return token;
    }

    private static Script fault(Random random) {
        return switch (random.nextInt(8)) {
            case 0 -> FakeProvider.LOST_ANSWER;
            case 1 -> FakeProvider.LOST_REQUEST;
            case 2 -> FakeProvider.FAILS_AFTER_EXECUTING;
            case 3 -> FakeProvider.status(503);
            default -> FakeProvider.Call::answer;
        };
    }

    /** What moved on this token. A charge that was reverted has a row for each way. */
    private static List<Booked> books(String token) {
        var books = new ArrayList<Booked>();
        for (JsonNode charge : STORMY.entries(token, "charge")) {
            String status = charge.path("status").asString();
            if (STORMY.calls(token, "charge").get(0).body.path("capture").asBoolean() && !status.equals("declined")) {
                books.add(new Booked("charge", charge, 1999));
                if (status.equals("reverted")) {
                    books.add(new Booked("refund", charge, -1999));
                }
            }
        }
        STORMY.entries(token, "captures")
                .forEach(one ->
                        books.add(new Booked("capture", one, one.path("amount").asLong())));
        STORMY.entries(token, "refunds")
                .forEach(one ->
                        books.add(new Booked("refund", one, -one.path("amount").asLong())));
        return books;
    }

    private static Map<String, Long> nonZero(Map<String, Long> sums) {
        sums.values().removeIf(sum -> sum == 0);
        return sums;
    }

    private static String fees(int rows) {
        return ReportFiles.of(IntStream.range(0, rows)
                .mapToObj(i -> row("fee", "", "", -1, 0, ""))
                .toArray(String[]::new));
    }

    private static long count(String rows) {
        return DATABASE.jdbc()
                .sql("select count(*) from " + rows)
                .query(Long.class)
                .single();
    }

    private static Settings settings(TestDatabase database) {
        return new Settings(database)
                .provider(STORMY, "multiple-captures=true", "settlement-delay=1s", "retry.max-attempts=2")
                .provider(CALM)
                .with("payonce.default-provider", "calm");
    }
}
