package dev.payonce.console;

import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.testing.SharedService;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ApprovalsPageTest extends SharedService {

    private final Visitor viewer = Visitor.signedIn(api, "viewer");

    @Test
    void theChartsAndTablesKeepCurrenciesApart() {
        database.jdbc().sql("""
                insert into approval_count
                select span, '2002-05-07Z', 'shop', counts.* from unnest(array['hour', 'day']) span, (values
                    ('acme', 'EUR', 'APPROVED', '', false, 6, 6000), ('acme', 'EUR', 'DECLINED', 'fraud', false, 2, 900),
                    ('acme', 'JPY', 'OUTAGE', 'timed_out', true, 2, 500), ('former', 'JPY', 'APPROVED', '', false, 2, 500)) counts""").update();

        assertThat(viewer.page("/console/approvals?to=2002-05-10"))
                .contains("value=\"2002-04-11\"", "8 approved, 2 declined", "0 failed in an outage", "€60.00", "¥500")
                .contains(
                        "7 May 2002: acme 75%, former 100%",
                        "Approved in EUR", "Approved in JPY", "7 May 2002: fraud\u00a0(2)")
                .contains("Failed: timed out\u00a0(2)", "2 of these moved on", "<option>former</option>");
        assertThat(viewer.page("/console/approvals?from=2002-05-07&to=2002-05-07&provider=acme&currency=jpy"))
                .contains("7 May, 00:00: 0 approved, 0 declined, 2 failed", "2 failed in an outage")
                .doesNotContain("€");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            from=2002-01-01&to=2003-01-02 | From must be at most 366 days
            from=2002-01-02&to=2002-01-01 | To must be
            currency=%3Cb%3E              | Currency must be
            from=2000-01-01&to=2000-12-31 | Nothing to count
            """)
    void aMistakeIsNamedBesideTheForm(String query, String message) {
        assertThat(viewer.page("/console/approvals?" + query)).contains(message).doesNotContain("<svg", "<b>");
    }
}
