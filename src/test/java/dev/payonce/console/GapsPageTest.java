package dev.payonce.console;

import static dev.payonce.testing.Waits.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.machine.Kind;
import dev.payonce.operation.OperationId;
import dev.payonce.testing.Api;
import dev.payonce.testing.FakeProvider;
import dev.payonce.testing.Service;
import dev.payonce.testing.Settings;
import dev.payonce.testing.TestDatabase;
import java.util.UUID;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

@Execution(ExecutionMode.CONCURRENT)
class GapsPageTest {

    @Test
    void anAdminClosesAGapAndItsReferences() {
        try (var acme = new FakeProvider("acme");
                var service = new Service(new Settings(TestDatabase.create())
                        .provider(acme)
                        .with("payonce.gaps.snapshot-restored", "monday"))) {
            Api api = service.api();
            String first = report(acme, api);
            String second = report(acme, api);
            var admin = Visitor.signedIn(api, "admin");
            var viewer = Visitor.signedIn(api, "viewer");
            eventually(() -> assertThat(admin.page("/console"))
                    .contains("Commits may be lost", "acme reported 2 operations")
                    .containsPattern("alert-history_gap[^>]*href=\"/console/gaps\""));
            String page = admin.page("/console/gaps");
            assertThat(page)
                    .contains("Declared", first, "€19.99", "&lt;b&gt;ch")
                    .doesNotContain("<b>");
            assertThat(viewer.page("/console/gaps")).contains(first).doesNotContain("/console/actions");
            String late = report(acme, api);

            assertThat(viewer.submit(link(page, "gaps/\\d+/close"), "reason", "No")
                            .status())
                    .isEqualTo(403);
            admin.submit(link(page, "gaps/\\d+/close"), "reason", "Compared <i>");
            admin.submit(link(page, "unknown-references/" + first + "/close"), "reason", "Refunded by hand");
            admin.submit(link(page, "providers/acme/unknown-references/dismiss[^\"]*"), "reason", "Staging");

            assertThat(admin.page("/console/gaps"))
                    .contains("Closed by admin: Compared &lt;i&gt;", late)
                    .doesNotContain(first, second);
            assertThat(admin.page("/console/gaps?state=closed")).contains(first, "admin: Refunded by hand");
            assertThat(admin.page("/console/gaps?state=dismissed")).contains(second, "admin: Staging");
            eventually(() -> assertThat(admin.page("/console")).doesNotContain("Commits may be lost"));
        }
    }

    private static String report(FakeProvider provider, Api api) {
        String reference = new OperationId(Kind.CHARGE, UUID.randomUUID()).referenceAt(provider.name());
        provider.notify(
                api,
                Api.JSON
                        .createObjectNode()
                        .put("kind", "charge")
                        .put("reference", reference)
                        .put("id", "<b>ch")
                        .put("status", "succeeded")
                        .put("amount", 1999)
                        .put("currency", "EUR"));
        return reference;
    }

    private static String link(String page, String action) {
        return Pattern.compile("/console/actions/" + action)
                .matcher(page)
                .results()
                .findFirst()
                .orElseThrow()
                .group();
    }
}
