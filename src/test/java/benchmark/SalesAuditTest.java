package benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import benchmark.Sale.Kind;
import benchmark.Sale.Request;
import dev.payonce.provider.adyen.FakeAdyen;
import dev.payonce.provider.contract.SimulatedProvider.Books;
import dev.payonce.testing.Api;
import dev.payonce.testing.BusyProvider;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** That the audit of {@code bench/chaos} can fail. Each case spoils a sale of 50.00, of which 10.00 was refunded. */
class SalesAuditTest {

    private static final Books PAID = new Books(0, 5000, 0);
    private static final Books REFUNDED = new Books(0, 5000, 1000);

    @AutoClose
    private static final BusyProvider CHOSEN = new FakeAdyen("chosen");

    @AutoClose
    private static final BusyProvider OTHER = new FakeAdyen("other");

    private final Sale sale = new Sale(1, 1, List.of(CHOSEN, OTHER));
    private final Request payment = new Request(Kind.PAYMENT, 5000);
    private final Request refund = new Request(Kind.REFUND, 1000);
    private final List<StoredOperation> rows = new ArrayList<>();
    private final Map<String, List<String>> events = new HashMap<>();
    private final Map<BusyProvider, Books> books = new HashMap<>(Map.of(CHOSEN, REFUNDED, OTHER, Books.NOTHING));
    private final SalesAudit audit =
            new SalesAudit(id -> events.getOrDefault(id, List.of()), candidate -> books.get(candidate.provider()));

    @BeforeEach
    void sell() {
        assertThat(sale.hold).isFalse();
        sale.candidates.clear();
        sale.candidates.addAll(List.of(new Sale.Candidate(CHOSEN, "a"), new Sale.Candidate(OTHER, "b")));
        sale.requests.clear();
        sale.requests.addAll(List.of(payment, refund));
        for (Request request : sale.requests) {
            request.id = request.kind.noun();
            request.outcome = "SUCCEEDED";
            rows.add(row(request.id, "SUCCEEDED", request.amount, null, REFUNDED));
            events.put(request.id, List.of(request.id + ".succeeded"));
        }
        assertThat(audit.check(sale, rows)).isEmpty();
    }

    @Test
    void findsADoubleCharge() {
        books.put(CHOSEN, new Books(0, 10_000, 1000));
        assertFinds("chosen has");
    }

    @Test
    void findsMoneyAtAnotherCandidateUnlessItWasGivenBack() {
        books.put(OTHER, new Books(0, 5000, 5000));
        assertThat(audit.check(sale, rows)).isEmpty();
        books.put(OTHER, new Books(5000, 0, 0));
        assertFinds("other has");
    }

    @Test
    void findsWrongTotals() {
        rows.set(0, row("payment", "SUCCEEDED", 5000, null, PAID));
        assertFinds("its totals are");
    }

    @Test
    void findsAChangedStatusOrAContradiction() {
        rows.set(1, row("refund", "FAILED", 1000, null, Books.NOTHING));
        assertFinds("is now");
        rows.set(1, row("refund", "SUCCEEDED", 1000, "CONTRADICTION", Books.NOTHING));
        assertFinds("is now");
    }

    @Test
    void findsALostRowAndOneThatNobodyAskedFor() {
        rows.add(row("second refund", "SUCCEEDED", 1000, null, Books.NOTHING));
        assertFinds("never asked for");
        rows.remove(1);
        assertFinds("no row has its refund");
    }

    @Test
    void findsALostEventAndASecondOne() {
        events.remove("refund");
        assertFinds("has the events []");
        events.put("refund", List.of("refund.succeeded", "refund.succeeded"));
        assertFinds("has the events");
    }

    @Test
    void anOperationBeforeAnOperatorMayHaveWorkedOnceOrNotAtAll() {
        leaveRefundOpen("OVERDUE");
        assertThat(audit.check(sale, rows)).isEmpty();
        books.put(CHOSEN, PAID);
        assertThat(audit.check(sale, rows)).isEmpty();
        assertThat(audit.leftToOperators)
                .hasToString("1 refunds at chosen as OVERDUE (done there), 1 refunds at chosen as OVERDUE (not done)");

        books.put(CHOSEN, new Books(0, 5000, 2000));
        assertFinds("chosen has");
    }

    @Test
    void findsAnOpenOperationThatNoOperatorHearsOf() {
        leaveRefundOpen(null);
        assertFinds("is now");
    }

    @Test
    void findsARepeatThatIsAnsweredDifferently() {
        String answer = """
                {"id": "payment", "status": "SUCCEEDED", "amount": 5000, "amount_captured": 5000, "amount_refunded": 1000}""";
        assertThat(repeatGets(answer)).isEmpty();
        assertThat(repeatGets(answer.replace("payment", "another"))).hasSize(1);
        assertThat(repeatGets(answer.replace("SUCCEEDED", "UNKNOWN"))).hasSize(1);
        assertThat(repeatGets(answer.replace("1000", "0"))).hasSize(1);
    }

    private List<String> repeatGets(String answer) {
        return SalesAudit.checkRepeat(sale, payment, Api.JSON.readTree(answer), REFUNDED);
    }

    private void leaveRefundOpen(String attention) {
        refund.outcome = null;
        events.remove("refund");
        rows.set(0, row("payment", "SUCCEEDED", 5000, null, PAID));
        rows.set(1, row("refund", "UNKNOWN", 1000, attention, Books.NOTHING));
    }

    private void assertFinds(String words) {
        assertThat(audit.check(sale, rows)).singleElement().asString().contains(words);
    }

    private static StoredOperation row(String id, String status, long amount, String attention, Books totals) {
        return new StoredOperation(id, 1, status, amount, "chosen", attention, status.equals("SUCCEEDED"), totals);
    }
}
