package dev.payonce.dump;

import static com.github.tomakehurst.wiremock.core.WireMockConfiguration.wireMockConfig;
import static dev.payonce.testing.Waits.eventually;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import com.github.tomakehurst.wiremock.WireMockServer;
import com.github.tomakehurst.wiremock.client.WireMock;
import dev.payonce.provider.adyen.FakeAdyen;
import dev.payonce.provider.contract.Purchase;
import dev.payonce.provider.contract.SimulatedProvider.Card;
import dev.payonce.testing.Api;
import dev.payonce.testing.Dumps;
import dev.payonce.testing.FakeProvider;
import dev.payonce.testing.Service;
import dev.payonce.testing.Settings;
import dev.payonce.testing.TestDatabase;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Writes a release's dump and its transcript. It runs only when named; see docs/contributing/testing.md. */
class MakeDump {

    private static final String OLD_PROVIDER_KEY = "provider-key-before-the-rotation";

    @AutoClose
    final DumpProviders providers = new DumpProviders();

    @AutoClose("stop")
    final WireMockServer endpoint =
            new WireMockServer(wireMockConfig().bindAddress("127.0.0.1").dynamicPort());

    private final FakeProvider acme = providers.acme().alsoAccepting(OLD_PROVIDER_KEY);
    private final TestDatabase database = TestDatabase.create();
    private final JdbcClient jdbc = database.jdbc();
    private final Recorder shop = new Recorder();

    @Test
    void write() throws Exception {
        Path file = Dumps.FOLDER.resolve(requireNonNull(System.getProperty("release"), "-Drelease") + ".sql");
        endpoint.start();
        endpoint.stubFor(WireMock.post("/").willReturn(WireMock.ok()));
        endpoint.stubFor(WireMock.post("/")
                .withRequestBody(WireMock.containing(".failed"))
                .willReturn(WireMock.serverError()));
        beforeTheGap();

        var gate = new CountDownLatch(1);
        try (var service = new Service(settings()
                .with("payonce.gaps.snapshot-restored", "once")
                .with("payonce.clients.till.renamed-from", "kiosk")
                .with("payonce.clients.till.api-keys", Settings.apiKey("till")))) {
            shop.connect(service.api());
            acme.awaitCalls("pending_rechecked", "lookup", 1);
            eventually(() -> assertThat(column("select other_hash from provider_key_link"))
                    .isNotEmpty());
            shop.operate("/providers/paused/pause", "{\"reason\": \"Maintenance\"}");

            new MachineStories(shop, acme, providers.backup()).play();
            new CheckoutStories(shop, acme).play();
            String report = new BooksStories(shop, acme).play();
            shop.show("/v1/payments/"
                    + shop.pay(Api.payment("stripe", providers.stripe().token(Card.APPROVED)))
                            .id());
            disputedAtAdyen();
            var operators = new OperatorStories(shop, acme, service);
            String workingKey = operators.workingKey();
            String revokedKey = operators.revokedKey();
            Transcript.Request lost = operators.lostPayment();
            operators.play();
            giveUpAnEvent();
            shop.show("/v1/events?limit=5", "/v1/ops/gaps", "/v1/ops/approvals?by=provider,category");
            awaitApprovalCounts();
            acme.on("in_flight", "charge", FakeProvider.after(gate, FakeProvider.Call::answer));
            shop.start("/v1/payments", Api.payment("acme", "in_flight"));
            acme.awaitCalls("in_flight", "charge", 1);

            List<String> personal = Stream.concat(CheckoutStories.PERSONAL.stream(), BooksStories.PERSONAL.stream())
                    .toList();
            var transcript =
                    new Transcript(shop.requests(), shop.answers(), lost, workingKey, revokedKey, report, personal);
            String sql = SqlDump.of(database);
            gate.countDown();

            DumpCoverage.check(sql);
            Files.writeString(file, sql);
            transcript.writeBeside(file);
        }
    }

    /** Under another key of the provider, and another name of a client. One payment is open at the stop, and no lookup finds it afterwards. */
    private void beforeTheGap() {
        try (var service = new Service(settings()
                .with("payonce.providers.acme.api-key", OLD_PROVIDER_KEY)
                .with("payonce.clients.kiosk.api-keys", Settings.apiKey("till")))) {
            shop.connect(service.api());
            shop.post("/v1/payments", Api.payment("acme", "earliest"), Api.bearer("till"), "wait=30");
            acme.on("pending_rechecked", "lookup", FakeProvider.status(500));
            var open = shop.start("/v1/payments", Api.payment("acme", "pending_rechecked"));
            shop.api()
                    .until(
                            open.header("Location"),
                            now -> !now.text("provider_id").isEmpty());
        }
    }

    /** A provider with no lookup, whose disputes are stored with ranks of Payonce's own. */
    private void disputedAtAdyen() {
        FakeAdyen adyen = providers.adyen();
        var purchase = new Purchase(shop.api(), adyen, adyen.token(Card.APPROVED));
        Api.Reply payment = shop.pay(purchase.request);
        adyen.chargeBack(purchase.token);
        purchase.deliverWebhooks();
        shop.show("/v1/payments/" + payment.id(), "/v1/payments/" + payment.id() + "/disputes");
    }

    private Settings settings() {
        return providers
                .settings(database)
                .with("payonce.clients.shop.webhook.url", "http://127.0.0.1:" + endpoint.port() + "/")
                .with("payonce.clients.shop.webhook.secret", FakeProvider.SECRET);
    }

    /** The only write in SQL, since that takes three days. */
    private void giveUpAnEvent() {
        jdbc.sql(
                        "update event set queued_at = queued_at - interval '3 days', deliver_at = now() where type = 'refund.failed'")
                .update();
        eventually(() -> assertThat(column("select delivery from event")).contains("UNDELIVERABLE"));
    }

    private void awaitApprovalCounts() {
        eventually(() -> assertThat(column("""
                select id from operation, approval_progress where kind = 'CHARGE'
                    and (seq > passed or (status in ('SUCCEEDED', 'FAILED') and id in (select payment_id from approval_open)))""")).isEmpty());
    }

    private List<String> column(String query) {
        return jdbc.sql(query).query(String.class).list();
    }
}
