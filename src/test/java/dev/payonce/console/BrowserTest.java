package dev.payonce.console;

import static org.assertj.core.api.Assertions.assertThat;
import static org.openqa.selenium.Keys.ENTER;
import static org.openqa.selenium.Keys.ESCAPE;
import static org.openqa.selenium.Keys.TAB;

import dev.payonce.Payonce;
import dev.payonce.operation.OperationId;
import dev.payonce.testing.Api;
import dev.payonce.testing.ReportFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.springframework.boot.SpringApplication;
import org.springframework.context.ConfigurableApplicationContext;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The console in Chromium, on the local profile. Screenshots go to target/screenshots. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class BrowserTest {

    private static final String MARKUP = "<img src=x onerror=\"window.ran=1\"><script>window.ran=1</script>"
            + "<a hx-get=\"/console\" hx-trigger=\"load\">[[${7*7}]]</a>";

    @TempDir
    static Path folder;

    static Browser browser;
    static ConfigurableApplicationContext service;
    static Api api;

    /** Here and not before the class, so that without a browser each test is reported as skipped. */
    @BeforeEach
    void signIn() {
        if (service == null) {
            browser = new Browser();
            service = SpringApplication.run(
                    Payonce.class,
                    "--spring.profiles.active=local",
                    "--server.port=0",
                    "--payonce.local.folder=" + folder.resolve("data"));
            api = new Api(service.getEnvironment().getRequiredProperty("local.server.port", Integer.class));
            ObjectNode doomed = Api.payment("sandbox", "tok_revert_fails")
                    .put("description", "Two tickets")
                    .put("order_id", "order-1001");
            doomed.putObject("metadata").put("seats", "14C, 14D");
            api.pay(
                            doomed,
                            "Authorization",
                            "Bearer sk_local",
                            "Idempotency-Key",
                            "checkout-1001",
                            "Prefer",
                            "respond-async")
                    .id();
        }
        browser.open(api.url("/"));
        if (browser.url().contains("/login")) {
            typeLogin();
        }
        browser.sees("h1", "Overview");
    }

    @AfterEach
    void nothingBrokeThePolicy() {
        if (browser != null) {
            browser.open("about:blank");
            assertThat(browser.complaints()).isEmpty();
        }
    }

    @AfterAll
    static void stop() {
        if (browser != null) {
            browser.close();
        }
        if (service != null) {
            service.close();
        }
    }

    @Test
    void aReportIsImportedAndItsBreakResolved() throws IOException {
        String payment = api.pay(Api.payment("sandbox", "tok_ok"), "Authorization", "Bearer sk_local")
                .id();
        String reference = OperationId.parse(payment).orElseThrow().referenceAt("sandbox");
        Path file = Files.writeString(
                folder.resolve("march.csv"),
                ReportFiles.of(ReportFiles.row("charge", reference, "", 1900, 45, "week 9")));

        browser.click("nav a[href$='/reports']");
        browser.sees("#upload", "Provider");
        browser.script("document.querySelector('#upload select').value = 'sandbox'");
        browser.choose("#upload input[type=file]", file);
        browser.click("#import");
        browser.sees("h1", "march.csv", "Done");
        browser.screenshot("report");
        browser.click("#tab-reports");
        browser.sees("#reports", "march.csv", "€18.55");
        browser.screenshot("reports");
        browser.click("#tab-breaks");
        browser.sees("#breaks", "but Payonce has 19.99 EUR");
        browser.screenshot("breaks");
        browser.click("#breaks a.id");
        browser.sees("#settlements", "€0.45", "week 9");
        browser.screenshot("settled-payment");
        browser.click("a[id^=resolve-brk]");
        browser.focusIsOn("dialog input");
        browser.press("a rounding error", Keys.ENTER);
        browser.sees("main", "Resolved the break.", "No break is open");
    }

    /** Last, so that the payment's timeouts pass while the other tests run. */
    @Test
    @Order(Integer.MAX_VALUE)
    void aFailedRevertIsTakenFromItsAlertToItsResolution() throws IOException {
        browser.sees("#alerts", "1 operation at sandbox needs an operator.");
        browser.sees("#doubt", "€19.99", "1 operation");
        assertThat(browser.count("#provider-sandbox svg path.bars")).isOne();
        browser.screenshot("overview");
        browser.click("#alert-needs_attention-sandbox");
        browser.sees("table", "Charge", "€19.99", "The revert did not get through");
        browser.screenshot("attention");
        assertEveryPageFitsAPhone();

        browser.press("j", ENTER);
        browser.sees("#timeline", "Charge attempt 1", "No answer after", "waiting for the response", "Revert 4");
        assertThat(books().path("paid").asLong()).isEqualTo(1999);
        browser.sees("a[href$=resolve]", "Resolve by hand");
        browser.screenshot("payment");

        browser.click("[id^=revert-pay_]");
        browser.focusIsOn("dialog #reason");
        browser.press("The customer ");
        browser.awaitRefresh();
        browser.press("called us");
        browser.screenshot("confirmation");
        browser.press(ENTER);
        browser.sees("#headline", "FAILED");
        browser.sees("#timeline", "Operator admin", "The customer called us", "the charge was reverted");
        assertThat(books().path("paid").asLong(-1)).isZero();

        browser.press("g", "a");
        browser.sees("main", "Nothing needs attention");
        browser.press("g", "o");
        browser.sees("#doubt", "None");
        Browser.eventually(() ->
                assertThat(browser.count("#alert-needs_attention-sandbox")).isZero());
    }

    @Test
    void otherPeoplesTextStaysText() throws IOException {
        ObjectNode payment =
                Api.payment("sandbox", "tok_ok").put("description", MARKUP).put("order_id", "\"'>" + MARKUP);
        payment.putObject("metadata").put("<b>name</b>", MARKUP).put("long", "w".repeat(500));
        String id = api.pay(payment, "Authorization", "Bearer sk_local").id();

        browser.press("/", id, ENTER);
        browser.sees("#details", MARKUP);
        browser.awaitRefresh(); // htmx parses the page anew
        browser.sees("#metadata", "<b>name</b>", MARKUP);
        assertInert();
        browser.resize(400, 860);
        assertThat(browser.script("return document.documentElement.scrollWidth <= innerWidth"))
                .isEqualTo(true);
        browser.screenshot("phone");
        browser.resize(1280, 860);

        browser.click("#order");
        browser.sees("table", "€19.99");
        browser.screenshot("search");
        assertThat(browser.script("return document.getElementById('q').value")).isEqualTo("\"'>" + MARKUP);
        assertInert();
    }

    @Test
    void aRefreshKeepsTheFocusAndAConfirmationGivesItBack() {
        browser.sees("#calls-sandbox", "By kind of call");
        browser.click("#pause-sandbox-backup");
        browser.focusIsOn("dialog #reason");
        browser.press(ESCAPE);
        browser.focusIsOn("#pause-sandbox-backup");
        browser.script("document.getElementById('calls-sandbox').open = true");
        browser.awaitRefresh();
        browser.focusIsOn("#pause-sandbox-backup");
        assertThat(browser.count("#calls-sandbox[open]")).isOne();
        assertThat(browser.count("dialog[open], #resume-sandbox-backup")).isZero();

        browser.press(ENTER);
        browser.focusIsOn("dialog #reason");
        browser.press("Maintenance", ENTER);
        browser.sees("#provider-sandbox-backup", "Paused", "Resume");
        browser.sees("#actions", "admin", "Maintenance");
        browser.sees("#alerts", "sandbox-backup was paused by admin", "Reason: Maintenance");
        browser.script("performance.now = () => 60000");
        browser.awaitRefresh();
        assertThat(browser.count(".flash")).isZero();
    }

    @Test
    void thePlaygroundRefundsAndLinksToTheChallenge() throws IOException {
        browser.click("nav a[href$=playground]");
        browser.click("#send-tok_3ds");
        browser.sees("#live a[href*='/sandbox/challenges/']", "Open the challenge");
        browser.click("#send-tok_ok");
        browser.sees("#scenario-tok_ok .run", "SUCCEEDED");
        browser.focusIsOn("#send-tok_ok");
        browser.screenshot("playground");
        browser.click("#scenario-tok_ok [id^=refund-]");
        browser.focusIsOn("dialog #amount");
        browser.script("document.getElementById('amount').select()");
        browser.press("5,5", ENTER);
        browser.sees("dialog #confirm", "Refund €5.50");
        browser.focusIsOn("dialog #reason");
        browser.press("Arrived broken");
        Object otherTab = browser.script("return document.getElementById('confirmation').action");
        browser.script("const button = document.getElementById('confirm'); button.click(); button.click()");
        browser.sees(".summary", "The customer paid €19.99, and got €5.50 back.");
        browser.screenshot("refunded");

        browser.open(otherTab.toString());
        browser.sees("#meanwhile", "Nothing more was done", "Refund of €5.50 by an operator");
        assertThat(browser.count("#confirm")).isZero();
    }

    @Test
    void theThemeIsRemembered() throws IOException {
        String background = "return getComputedStyle(document.body).backgroundColor";
        Object first = browser.script(background);
        browser.click("#theme");
        Object second = browser.script(background);
        browser.open(api.url("/console"));

        assertThat(browser.script(background)).isEqualTo(second).isNotEqualTo(first);
        assertThat(browser.script("return document.compatMode")).isEqualTo("CSS1Compat");
        browser.screenshot("dark");
        browser.click("#theme");
    }

    @Test
    void anEndedSessionIsShownAndSigningInLeadsBack() throws IOException {
        browser.open(api.url("/console?minutes=5"));
        browser.forget("payonce_session");
        browser.sees("#trouble", "Your session has ended");
        browser.sees("h1", "Overview");
        browser.click("#trouble a");
        browser.sees("main", "Password");
        browser.screenshot("login");
        typeLogin();

        browser.sees("#live [aria-current]", "5 min");
        assertThat(browser.url()).endsWith("/console?minutes=5");
        assertThat(browser.complaints()).isNotEmpty().allMatch(line -> line.contains("401"));
    }

    /** Called when the most lists have rows. It ends on the page where it began. */
    private static void assertEveryPageFitsAPhone() {
        String start = browser.url();
        browser.resize(390, 800);
        for (Object page :
                (List<?>) browser.script("return [...document.querySelectorAll('.bar nav a')].map(a => a.href)")) {
            browser.open(page.toString());
            assertThat(browser.script("""
                    return [...document.querySelectorAll('main :is(td, p, a, button, input)')]
                      .filter(part => part.getBoundingClientRect().right > innerWidth
                          || part.matches('td p') && part.innerText.length > 20 && part.offsetWidth < 150)
                      .map(part => part.outerHTML)"""))
                    .as("out of sight or squeezed on %s", page)
                    .isEqualTo(List.of());
        }
        browser.resize(1280, 860);
        browser.open(start);
    }

    private static void typeLogin() {
        browser.focusIsOn("#username");
        browser.press("admin", TAB, "admin", ENTER);
    }

    private static void assertInert() {
        assertThat(browser.count("main :is(img, script, b, [hx-trigger=load])")).isZero();
        assertThat(browser.script("return window.ran")).isNull();
    }

    private static JsonNode books() {
        return api.get("/sandbox/books?q=Two+tickets", "Authorization", "Bearer sk_sandbox")
                .json()
                .at("/data/0");
    }
}
