package dev.payonce.local;

import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.testing.Api;
import java.io.IOException;
import java.net.CookieManager;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** The API, the sandbox and the console under {@code server.servlet.context-path}. */
@Execution(ExecutionMode.CONCURRENT)
class ContextPathTest {

    private static final String[] CLIENT = {"Authorization", "Bearer sk_local"};
    private static final Pattern LINK = Pattern.compile("(?:href|src|action|hx-get|hx-post)=\"(/[^\"]*)\"");
    private static final Pattern CSRF = Pattern.compile("name=\"_csrf\" value=\"([^\"]+)\"");

    private static LocalCopy copy;
    private static Api api;

    private final HttpClient browser = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .cookieHandler(new CookieManager())
            .followRedirects(HttpClient.Redirect.NORMAL)
            .build();

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException {
        copy = new LocalCopy(
                folder,
                List.of(
                        "--server.port=0",
                        "--server.servlet.context-path=/pay",
                        "--payonce.providers.sandbox.connect-timeout=10s",
                        "--payonce.providers.sandbox.timeout=20s"));
        api = new Api(URI.create(copy.url()).getPort());
    }

    @AfterAll
    static void stop() throws InterruptedException {
        copy.stop();
    }

    @Test
    void locationsLeadToTheirResources() {
        String payment =
                api.post("/pay/v1/payments/", payment("tok_ok"), CLIENT).header("Location");
        String refund = api.post(payment + "/refunds", "{}", CLIENT).header("Location");

        assertThat(api.get(refund, CLIENT[0], CLIENT[1], "Accept", "text/html").gist())
                .isEqualTo("200 SUCCEEDED");
        assertThat(api.get(payment + "?x=1", CLIENT).gist()).isEqualTo("400 invalid_request");
    }

    @Test
    void eachPathKeepsItsOwnRules() {
        String large = " ".repeat(100_000);

        assertThat(api.post("/pay/v1/payments", large, CLIENT).status()).isEqualTo(413);
        assertThat(api.post("/pay/v1/webhooks/sandbox", large).gist()).isEqualTo("401 invalid_signature");
        assertThat(api.get("/pay/v1/payment", CLIENT).status()).isEqualTo(404);
        assertThat(api.get("/pay/v1/ops/alerts", CLIENT).status()).isEqualTo(401);
        assertThat(api.get("/pay/actuator/health/readiness").status()).isEqualTo(200);
    }

    @Test
    void theDescriptionAndSwaggerUiKnowThePath() throws Exception {
        assertThat(api.get("/pay/v3/api-docs").text("servers/0/url")).isEqualTo("/pay");
        assertThat(open("/pay/swagger-ui.html", null).body()).contains("swagger-ui");
        assertThat(api.get("/pay/v3/api-docs/swagger-config").text("url")).isEqualTo("/pay/v3/api-docs");
    }

    @Test
    void aChallengeSendsTheCustomerBackAndTheSandboxsWebhookArrives() {
        var challenged = api.post(
                "/pay/v1/payments",
                Api.payment("sandbox", "tok_3ds").put("return_url", "my-app://done?cart={ü}"),
                CLIENT);

        var back = api.post(
                URI.create(challenged.text("next_action/url")).getPath(),
                "approve=true",
                "Content-Type",
                "application/x-www-form-urlencoded");

        assertThat(back.header("Location")).isEqualTo("my-app://done?cart={%C3%BC}");
        api.until(
                "/pay/v1/ops/payments/" + challenged.id(),
                reply -> reply.body().contains("charge.updated"),
                "Authorization",
                "Basic YWRtaW46YWRtaW4=");
    }

    @Test
    void anUnknownChallengeIsAPage() {
        var reply = api.get("/pay/sandbox/challenges/nothing", "Accept", "text/html");

        assertThat(reply.status()).isEqualTo(404);
        assertThat(reply.body()).contains("<h1", "There is no such payment to confirm");
    }

    @Test
    void everyLinkAndRedirectOfTheConsoleStaysUnderThePath() throws Exception {
        api.post("/pay/v1/payments", payment("tok_ok"), CLIENT);
        var login = open("/pay/", null);
        var overview = open("/pay/console/login", "username=admin&password=admin&next=/console&_csrf=" + csrf(login));
        assertThat(overview.uri().getPath()).isEqualTo("/pay/console");
        var resumed = open("/pay/console/actions/providers/sandbox/resume", "reason=a+test&_csrf=" + csrf(overview));
        assertThat(resumed.body()).contains("Resumed sandbox.");

        var seen = new HashSet<>(List.of("/pay/console", "/pay/console/logout", "/pay/console/playground/reports"));
        var pages = new ArrayDeque<>(List.of("/pay/console"));
        while (!pages.isEmpty()) {
            for (Matcher link = LINK.matcher(open(pages.remove(), null).body()); link.find(); ) {
                String path = link.group(1).replace("&amp;", "&");
                assertThat(path).startsWith("/pay/").doesNotStartWith("/pay/pay");
                if (seen.add(path)) {
                    pages.add(path);
                }
            }
        }

        assertThat(seen).anyMatch(path -> path.startsWith("/pay/console/payments/pay_"));
        assertThat(seen).anyMatch(path -> path.endsWith("htmx.min.js"));
        assertThat(open("/pay/console/logout", "_csrf=" + csrf(resumed)).body()).contains("You are signed out.");
    }

    /** A POST if there is a form. */
    private HttpResponse<String> open(String path, String form) throws Exception {
        var request = HttpRequest.newBuilder(URI.create(api.url(path))).timeout(Api.PATIENCE);
        if (form != null) {
            request.header("Content-Type", "application/x-www-form-urlencoded")
                    .POST(HttpRequest.BodyPublishers.ofString(form));
        }
        var response = browser.send(request.build(), HttpResponse.BodyHandlers.ofString());
        assertThat(response.statusCode()).as(path).isEqualTo(200);
        return response;
    }

    private static String csrf(HttpResponse<String> page) {
        return CSRF.matcher(page.body()).results().findFirst().orElseThrow().group(1);
    }

    private static Object payment(String token) {
        return Api.payment("sandbox", token);
    }
}
