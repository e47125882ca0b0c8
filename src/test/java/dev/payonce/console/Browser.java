package dev.payonce.console;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.payonce.testing.Api;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.logging.Level;
import java.util.stream.Stream;
import org.awaitility.core.ThrowingRunnable;
import org.openqa.selenium.By;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.logging.LoggingPreferences;

/** Headless Chromium. Pages replace their own elements as they refresh, so every step is tried until it works. */
final class Browser implements AutoCloseable {

    private static final Path SHOTS = Path.of("target", "screenshots");

    private final ChromeDriver driver;

    /** Skips the test if there is no browser, unless {@code -Dbrowser=required} is given. */
    Browser() {
        Optional<File> chromium = onPath("chromium", "chromium-browser", "google-chrome");
        Optional<File> chromedriver = onPath("chromedriver");
        boolean installed = chromium.isPresent() && chromedriver.isPresent();
        String missing = "The browser test needs chromium and chromedriver on PATH.";
        if ("required".equals(System.getProperty("browser"))) {
            assertThat(installed).as(missing).isTrue();
        }
        assumeTrue(installed, missing);

        var logs = new LoggingPreferences();
        logs.enable(LogType.BROWSER, Level.ALL);
        var options = new ChromeOptions()
                .setBinary(chromium.orElseThrow())
                .addArguments(
                        "--headless",
                        "--disable-gpu",
                        "--disable-quic",
                        "--no-first-run",
                        "--disable-sync",
                        "--hide-scrollbars")
                .addArguments("--disable-background-networking", "--disable-component-update", "--no-proxy-server")
                .addArguments("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--disable-dev-shm-usage");
        options.setExperimentalOption(
                "prefs", Map.of("credentials_enable_service", false, "profile.password_manager_leak_detection", false));
        options.setCapability(ChromeOptions.LOGGING_PREFS, logs);
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox"); // it does not start as root otherwise
        }
        // Given both programs, Selenium does not run its manager, which downloads and reports usage.
        var service = new ChromeDriverService.Builder()
                .usingDriverExecutable(chromedriver.orElseThrow())
                .build();
        this.driver = new ChromeDriver(service, options);
        resize(1280, 860);
    }

    private static Optional<File> onPath(String... names) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                .flatMap(folder -> Stream.of(names)
                        .flatMap(name -> Stream.of(new File(folder, name), new File(folder, name + ".exe"))))
                .filter(file -> file.isFile() && file.canExecute())
                .findFirst();
    }

    static void eventually(ThrowingRunnable step) {
        await().atMost(Api.PATIENCE)
                .pollInSameThread()
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(100))
                .ignoreExceptionsInstanceOf(WebDriverException.class)
                .untilAsserted(step);
    }

    void open(String url) {
        driver.get(url);
    }

    /** Opens the address in a new tab, and returns the tab that was left. */
    String newTab(String url) {
        String left = driver.getWindowHandle();
        driver.switchTo().newWindow(WindowType.TAB).get(url);
        return left;
    }

    /** Returns the tab that was left. */
    String switchTo(String tab) {
        String left = driver.getWindowHandle();
        driver.switchTo().window(tab);
        return left;
    }

    String url() {
        return driver.getCurrentUrl();
    }

    void click(String selector) {
        eventually(() -> driver.findElement(By.cssSelector(selector)).click());
    }

    void choose(String selector, Path file) {
        driver.findElement(By.cssSelector(selector)).sendKeys(file.toString());
    }

    /** Types wherever the focus is. */
    void press(CharSequence... keys) {
        new Actions(driver).sendKeys(keys).perform();
    }

    /** Waits until the element shows all these texts. */
    void sees(String selector, String... texts) {
        eventually(() -> assertThat(driver.findElement(By.cssSelector(selector)).getText())
                .contains(texts));
    }

    /** Waits until the focus is on an element that matches. */
    void focusIsOn(String selector) {
        eventually(() -> assertThat(script("return document.activeElement.matches(arguments[0])", selector))
                .as("focus on %s", selector)
                .isEqualTo(true));
    }

    int count(String selector) {
        return driver.findElements(By.cssSelector(selector)).size();
    }

    Object script(String source, Object... arguments) {
        return driver.executeScript(source, arguments);
    }

    void awaitRefresh() {
        script("document.getElementById('live').dataset.old = 'yes'");
        eventually(() -> assertThat(count("#live:not([data-old])")).isOne());
    }

    void forget(String cookie) {
        driver.manage().deleteCookieNamed(cookie);
    }

    void resize(int width, int height) {
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
    }

    /** What the browser has logged since the last call: script errors, policy violations and failed requests. */
    List<String> complaints() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .filter(entry -> entry.getLevel().intValue() >= Level.WARNING.intValue())
                .map(LogEntry::getMessage)
                // htmx logs these if the test leaves a page while it is refreshing.
                .filter(message -> !message.matches("(?s).*htmx:(afterRequest|sendAbort|sendError).*"))
                .toList();
    }

    void screenshot(String name) throws IOException {
        Files.write(Files.createDirectories(SHOTS).resolve(name + ".png"), driver.getScreenshotAs(OutputType.BYTES));
    }

    @Override
    public void close() {
        driver.quit();
    }
}
