package dev.payonce.approval;

import static dev.payonce.testing.FakeProvider.declining;
import static dev.payonce.testing.Waits.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.testing.Api;
import dev.payonce.testing.FakeProvider;
import dev.payonce.testing.SharedService;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.node.ObjectNode;

/** The figures of real payments, over the API. Each test has a currency to itself. */
class ApprovalsTest extends SharedService {

    private static final String[] VIEWER = {"Authorization", Api.basic("viewer")};
    private static final String[] COUNTS = {
        "payments", "approved", "declined", "failed", "outages", "moved_on", "approval_rate"
    };

    @Test
    void aRescueCountsAtEachProviderAndOnceForTheBusiness() {
        acme.on(token + "91", "charge", declining("91")).on(token + "51", "charge", declining("51"));
        provider("reverting").on(token, "charge", FakeProvider.FAILS_AFTER_EXECUTING);
        api.pay(routed("acme", token)).id();
        api.pay(routed("acme", token + "91")).id();
        api.pay(routed("acme", token + "51")).id();
        api.pay(routed("reverting", token)).id();
        api.pay(routed("dead", token)).id();
        assertThat(api.pay(payment().put("currency", "NOK").put("amount", 0).put("save_payment_method", true))
                        .gist())
                .isEqualTo("201 SUCCEEDED");

        eventually(() -> assertThat(rows("currency=nok", "provider", COUNTS))
                .containsExactly(
                        "acme 3 1 2 0 0 1 " + 1.0 / 3,
                        "backup 3 3 0 0 0 0 1.0",
                        "dead 1 0 0 1 1 1 ",
                        "reverting 1 0 0 1 1 1 "));
        assertThat(rows("currency=NOK", "currency", COUNTS)).containsExactly("NOK 5 4 1 0 0 0 0.8");
        assertThat(rows("currency=NOK", "currency", "volume/0/amount", "volume/0/approved_amount"))
                .containsExactly("NOK 9995 7996");
        assertThat(rows("currency=NOK", "category", "declined")).containsExactly("insufficient_funds 1");
        assertThat(rows("currency=NOK&provider=acme", "category", "declined"))
                .containsExactly("insufficient_funds 1", "technical 1");
        assertThat(read("currency=NOK&by=Category,+provider").each("category"))
                .containsExactly("insufficient_funds", "technical", "provider_unavailable", "timed_out");
        assertThat(read("currency=NOK&client=lister").each("provider")).isEmpty();
        eventually(() -> assertThat(api.get("/actuator/prometheus", VIEWER).body())
                .containsPattern(
                        "outcomes_total\\{category=\"technical\",outcome=\"declined\",provider=\"acme\"} [1-9]")
                .containsPattern(
                        "outcomes_total\\{category=\"timed_out\",outcome=\"outage\",provider=\"reverting\"} [1-9]"));
    }

    @Test
    void aWithdrawalIsNeitherADeclineNorAnOutage() {
        acme.on(token, "charge", call -> call.reply(200, call.execute().put("status", "pending")));
        String id = api.start(payment().put("currency", "DKK"));
        acme.awaitCalls(token, "charge", 1);
        api.post("/v1/payments/" + id + "/cancellations", "{}").id();

        eventually(
                () -> assertThat(rows("currency=DKK", "category", COUNTS)).containsExactly("cancelled 1 0 0 1 0 0 "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            from=2001-03-01&to=2001-03-03                               | day  | 2001-03-01 3, 2001-03-02 4, 2001-03-03 24
            from=2001-03-02&to=2001-03-02                               | day  | 2001-03-02 4
            from=2001-03-02T00:00:00%2B01:00&to=2001-03-03T01:00:00Z    | day  | 2001-03-01 2, 2001-03-02 4, 2001-03-03 8
            from=2001-03-01T23:30:00Z&to=2001-03-01T23:40:00Z           | day  | 2001-03-01 2
            from=2001-03-01T23:00:00Z&to=2001-03-02T13:00:00Z           | day  | 2001-03-01 2, 2001-03-02 4
            from=2001-03-03&to=2001-03-03                               | hour | 2001-03-03T00:00:00Z 8, 2001-03-03T01:00:00Z 16
            """)
    void aPeriodHasItsWholeDaysAndTheHoursAtItsEnds(String period, String by, String expected) {
        database.jdbc().sql("""
                insert into approval_count
                select span, date_trunc(span, at::timestamptz, 'UTC'), 'shop', 'acme', 'ISK', 'APPROVED', '', false, sum(n), 0
                from unnest(array['hour', 'day']) span, (values ('2001-03-01 22:00Z', 1), ('2001-03-01 23:00Z', 2),
                    ('2001-03-02 12:00Z', 4), ('2001-03-03 00:00Z', 8), ('2001-03-03 01:00Z', 16)) hours(at, n)
                group by 1, 2 order by 1, 2 on conflict do nothing""").update();

        assertThat(String.join(", ", rows(period, by, "payments"))).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"by=shoe, by", "by=hour, by", "currency=euro, currency", "from=March, from", "provider=%00, provider"})
    void aMistakeIsNamed(String query, String parameter) {
        assertThat(read(query).status()).isEqualTo(400);
        assertThat(read(query).text("detail")).startsWith(parameter);
    }

    private ObjectNode routed(String first, String firstToken) {
        ObjectNode request =
                Api.candidates(first, firstToken, "backup", Api.token("tok")).put("currency", "NOK");
        request.putObject("metadata").put("first", first);
        return request;
    }

    private static List<String> rows(String query, String by, String... members) {
        return read(query + "&by=" + by)
                .json()
                .required("data")
                .valueStream()
                .map(row -> Stream.concat(Stream.of(by), Stream.of(members))
                        .map(member -> row.at("/" + member).asString(""))
                        .collect(Collectors.joining(" ")))
                .toList();
    }

    private static Api.Reply read(String query) {
        return api.get("/v1/ops/approvals?" + query, VIEWER);
    }
}
