package dev.payonce.console;

import static dev.payonce.testing.Waits.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.audit.AuditContext;
import dev.payonce.audit.AuditLog;
import dev.payonce.monitoring.Alert;
import dev.payonce.monitoring.CallStatistics;
import dev.payonce.testing.Api;
import dev.payonce.testing.SharedService;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** That the overview says what is wrong, and that each of its alerts leads somewhere and can be ended. */
class OverviewTest extends SharedService {

    private static final String[] ADMIN = {"Authorization", Api.basic("admin")};

    private final Visitor admin = Visitor.signedIn(api, "admin");

    @Test
    void aPauseSaysWhoWhyAndHowManyWaitUntilItEnds() {
        assertThat(api.pay(Api.payment("paused", token)).gist()).isEqualTo("201 SUCCEEDED");
        admin.submit("/console/actions/providers/paused/pause", "reason", "<b>Their incident of 2026-03-01T10:00:00Z");
        assertThat(part("alerts", "</ul>"))
                .contains("paused was paused by admin on", "&lt;b&gt;Their incident of 2026-03-01T");

        List<String> queued = Stream.generate(() -> api.start(Api.payment("paused", token)))
                .limit(3)
                .toList();
        for (int i = 0; i < 10; i++) {
            service.bean(AuditLog.class).record(new AuditContext("colleague", "later"), "pause", token, null);
        }

        eventually(() ->
                assertThat(part("alerts", "</ul>")).contains("by admin", "Their incident", "3 payments wait for it."));
        assertThat(part("provider-paused", "</section>"))
                .containsOnlyOnce(">Paused<")
                .doesNotContain("Healthy");
        assertThat(api.get("/v1/ops/alerts", ADMIN).each("reason"))
                .anyMatch(reason -> reason.contains("Their incident"));
        assertThat(api.get("/v1/ops/alerts", ADMIN).each("message"))
                .noneMatch(logged -> logged.contains("Their incident"));

        admin.submit("/console/actions/providers/paused/resume", "reason", "over");
        assertThat(part("alerts", "</ul>")).doesNotContain("paused was paused");
        queued.forEach(id -> api.reaches(id, "SUCCEEDED"));
    }

    /** The first has left the settings, and the second has no webhook any more. */
    @ParameterizedTest
    @CsvSource({"removed, is no longer in the settings", "unhooked, has no webhook"})
    void eventsThatNothingCanDeliverAreSeenAndDismissed(String client, String why) {
        database.jdbc().sql("""
                insert into event (created_at, queued_at, id, client, type, delivery, deliver_at, body)
                select now(), now(), 'evt_' || n, ?, 'payment.failed', case when n < 4 then 'UNDELIVERABLE' else 'PENDING' end,
                    case when n = 4 then now() end, '{"id": "evt_' || n || '"}'
                from generate_series(1, 4) n""").param(client).update();
        String page = "/console/events/" + client;
        String events = "/v1/ops/clients/" + client + "/undeliverable-events";
        eventually(() -> assertThat(part("alerts", "</ul>")).contains(page));
        assertThat(admin.page(page)).contains(why, "evt_3", "Dismiss all").doesNotContain("/resend");
        assertThat(api.post(events + "/resend", "{}", ADMIN).gist()).isEqualTo("409 not_allowed");
        assertThat(api.post(events + "/dismiss", "{}", ADMIN).status()).isEqualTo(400);
        String one = "{\"event_id\": \"evt_2\", \"reason\": \"Told them by mail\"}";
        assertThat(api.post(events + "/dismiss", one, "Authorization", Api.basic("viewer"))
                        .status())
                .isEqualTo(403);

        assertThat(api.post(events + "/dismiss", one, ADMIN).text("dismissed")).isEqualTo("1");
        assertThat(api.post(events + "/dismiss", one, ADMIN).status()).isEqualTo(404);
        assertThat(api.get(events, ADMIN).each("id")).containsExactly("evt_1", "evt_3");
        admin.submit("/console/actions/clients/" + client + "/dismiss", "reason", "Shut down");

        assertThat(admin.page(page)).contains("Dismissed 3 events.", "No event is undeliverable");
        eventually(() -> assertThat(part("alerts", "</ul>")).doesNotContain(page));
        assertThat(service.bean(AuditLog.class)
                        .list(new AuditLog.Filter("admin", "dismiss_events", client), null, 5)
                        .data())
                .extracting(entry -> entry.events() + " " + entry.reason())
                .containsExactly("3 Shut down", "1 Told them by mail");
        if (client.equals("unhooked")) {
            assertThat(api.get("/v1/events", "Authorization", Api.bearer(client))
                            .each("id"))
                    .hasSize(4);
        }
    }

    @Test
    void everyAlertsLinkOpensAlsoForAProviderThatIsGone() throws IOException {
        assertThat(Pattern.compile("\\{type: (\\w+)")
                        .matcher(Files.readString(Path.of("monitoring/alerts.yml")))
                        .results()
                        .map(type -> link(type.group(1), "").path())
                        .filter(Objects::nonNull)
                        .distinct())
                .hasSizeGreaterThan(5)
                .allSatisfy(admin::page);
    }

    @Test
    void anAlertsAmountsAndTimesAreWrittenAsElsewhere() {
        assertThat(link(
                                "old_unknown",
                                "5 UNKNOWN, 2 ABC (1039.98 EUR, 1999 JPY, 0.05 USD) by 2026-03-01T10:00:00.123Z.")
                        .message())
                .isEqualTo("5 UNKNOWN, 2 ABC (€1,039.98, ¥1,999, $0.05) by 1 Mar 2026, 10:00:00 UTC.");
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            6,   6, 6, BAD,   6 of 6 calls timed out
            6,   4, 1, BAD,   4 of 6 calls failed
            19,  1, 1, DOUBT, 1 of 19 calls timed out
            100, 5, 0, GOOD,  Healthy
            0,   0, 0, PLAIN, No recent calls
            """)
    void failingCallsAreCounted(long calls, long failures, long timeouts, Tone tone, String words) {
        var statistics =
                new CallStatistics(calls, calls - failures, failures, timeouts, 0, Map.of(), 0, 0, 0, 0, 0, null);

        assertThat(ProviderCondition.ofCalls(statistics)).isEqualTo(new ProviderCondition(tone, words));
    }

    private static AlertLink link(String type, String message) {
        return new AlertLink(new Alert(type, "warning", "fleet", "former", "shop", "", message, null, Instant.EPOCH));
    }

    private String part(String id, String end) {
        String page = admin.page("/console");
        int start = page.indexOf("id=\"" + id + "\"");
        return page.substring(start, page.indexOf(end, start));
    }
}
