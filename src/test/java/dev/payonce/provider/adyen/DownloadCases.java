package dev.payonce.provider.adyen;

import static com.github.tomakehurst.wiremock.client.WireMock.aResponse;
import static com.github.tomakehurst.wiremock.client.WireMock.equalTo;
import static com.github.tomakehurst.wiremock.client.WireMock.get;
import static com.github.tomakehurst.wiremock.client.WireMock.ok;
import static com.github.tomakehurst.wiremock.client.WireMock.temporaryRedirect;
import static com.github.tomakehurst.wiremock.core.WireMockConfiguration.wireMockConfig;
import static dev.payonce.provider.adyen.NotificationItems.KEY;
import static dev.payonce.provider.adyen.NotificationItems.MERCHANT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.github.tomakehurst.wiremock.WireMockServer;
import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import com.github.tomakehurst.wiremock.http.Fault;
import dev.payonce.provider.contract.Purchase;
import dev.payonce.provider.contract.SimulatedProvider.Card;
import dev.payonce.testing.Api;
import dev.payonce.testing.Service;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Downloading the reports that webhooks announce, at an account of its own. */
abstract class DownloadCases {

    static final String REPORT_KEY = "report-key-0123456789";

    private static final String FOLDER = "/reports/download/MerchantAccount/" + MERCHANT + "/";
    private static final String BATCH = "settlement_detail_report_batch_7.csv";
    private static final String MOVED = "settlement_detail_report_batch_8.csv";

    private final Service service;
    private final FakeAdyen fake;
    private final WireMockServer customerArea;

    DownloadCases(Service service, FakeAdyen fake, WireMockServer customerArea) {
        this.service = service;
        this.fake = fake;
        this.customerArea = customerArea;
    }

    static WireMockServer customerArea() {
        var server =
                new WireMockServer(wireMockConfig().bindAddress("127.0.0.1").dynamicPort());
        server.start();
        return server;
    }

    @Test
    void anAnnouncedReportComesFromTheConfiguredAddressAndNoOther() {
        Purchase purchase = new Purchase(service.api(), fake, fake.token(Card.APPROVED)).paid();
        String row = "%s,P1,%s,2026-07-01 12:00:00,CEST,Settled,M1,<auto>,EUR,,19.99,EUR,,19.69,0.3,,,,7\n"
                .formatted(MERCHANT, service.stored(purchase.id()).id().referenceAt(fake.name()));
        String padding = " ".repeat(1000).concat("\n").repeat(1100); // past the limit of other responses
        serve(BATCH, aResponse().withFault(Fault.MALFORMED_RESPONSE_CHUNK));
        serve(MOVED, temporaryRedirect("/elsewhere"));

        assertThat(announce(item(BATCH), NotificationItems.OTHER_KEY)).isEqualTo(401);
        for (ObjectNode ignored : List.of(
                item("settlement_detail_report_batch_9.csv").put("merchantAccountCode", "Outlet"),
                item("dispute_report_2026_07_01.csv"),
                item("settlement_detail_report/../../elsewhere.csv"))) {
            assertThat(announce(ignored, KEY)).isEqualTo(200);
        }
        assertThat(queued("true")).isEmpty();
        announce(item(BATCH), KEY);
        announce(item(BATCH), KEY);
        announce(item(MOVED), KEY);
        await().atMost(Api.PATIENCE)
                .until(() -> !customerArea.getAllServeEvents().isEmpty());
        serve(BATCH, ok(AdyenReportsTest.SETTLEMENT + padding + row));

        await().atMost(Api.PATIENCE).until(() -> queued("failures = 1"), List.of(MOVED)::equals);
        await().atMost(Api.PATIENCE).until(this::reports, List.of(BATCH + " done, matched 1")::equals);
        assertThat(customerArea.getAllServeEvents())
                .map(event -> event.getRequest().getUrl())
                .containsOnly(FOLDER + BATCH, FOLDER + MOVED);
    }

    private ObjectNode item(String file) {
        return NotificationItems.of("REPORT_AVAILABLE", true, file, null, "")
                .put("reason", "http://127.0.0.1:" + customerArea.port() + "/elsewhere");
    }

    private int announce(ObjectNode item, String key) {
        return service.api()
                .post("/v1/webhooks/" + fake.name(), NotificationItems.batch(NotificationItems.signed(item, key)))
                .status();
    }

    private void serve(String file, ResponseDefinitionBuilder response) {
        customerArea.stubFor(
                get(FOLDER + file).withHeader("X-API-Key", equalTo(REPORT_KEY)).willReturn(response));
    }

    private List<String> queued(String condition) {
        return service.bean(JdbcClient.class)
                .sql("select name from report_fetch where provider = ? and " + condition)
                .param(fake.name())
                .query(String.class)
                .list();
    }

    private List<String> reports() {
        JsonNode reports = service.api()
                .get("/v1/ops/reports", "Authorization", Api.basic("viewer"))
                .json();
        return reports.path("data")
                .valueStream()
                .filter(report -> report.path("provider").asString().equals(fake.name()))
                .map(report -> report.path("name").asString() + " "
                        + report.path("status").asString() + ", matched " + report.path("matched"))
                .toList();
    }
}
