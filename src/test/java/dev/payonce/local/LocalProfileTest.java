package dev.payonce.local;

import static dev.payonce.local.Abridged.assertShows;
import static dev.payonce.testing.Waits.pause;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

/** The life of one local copy, from its first start in an empty folder, through a crash, to a clean stop. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class LocalProfileTest {

    private static Path folder;
    private static Guide guide;
    private static LocalCopy copy;
    private static Caller api;

    @BeforeAll
    static void startInAnEmptyFolder(@TempDir Path temporary) throws IOException {
        folder = Files.createDirectory(temporary.resolve("my shop"));
        try (var socket = new ServerSocket(0)) {
            guide = new Guide(folder, socket.getLocalPort());
        }
        copy = start(0);
        api = new Caller(copy.url());
    }

    @AfterAll
    static void stop() throws InterruptedException {
        copy.stop();
    }

    @Test
    @Order(0)
    void thePrintedCurlPays() throws Exception {
        assertThat(Guide.shell(folder, copy.printed("(?s)(curl http.*?}')"))).contains("\"status\":\"SUCCEEDED\"");
    }

    @TestFactory
    @Order(1)
    List<DynamicTest> everyTokenAndTheGuideSideBySide() throws IOException {
        var checks = new LinkedHashMap<>(new TokenStories(api).all());
        guide.sections(api.url()).forEach((title, section) -> checks.put("guide: " + title, section));
        checks.put("a second copy is refused", LocalProfileTest::aSecondCopyIsRefused);
        // Its Retry-After holds up a whole provider, which would keep the others' payments from being rescued there.
        var last = dynamicTest("tok_rate_limited", checks.remove("tok_rate_limited"));
        return Stream.concat(checks.entrySet().stream().map(LocalProfileTest::begin), Stream.of(last))
                .toList();
    }

    @Test
    @Order(2)
    void thePlaygroundAndTheDocsListTheTokensThatWereTested() throws IOException {
        List<String> tested =
                tokensIn(String.join(" ", new TokenStories(api).all().keySet()));
        assertThat(tokensIn(Files.readString(Path.of("src/main/resources/application-local.yaml"))))
                .isEqualTo(tested);
        assertThat(tokensIn(Files.readString(Path.of("docs/sandbox.md")))).isEqualTo(tested);
    }

    @Test
    @Order(3)
    void theDatabaseIsDurableAndPrivate() throws IOException {
        String password = Files.readString(folder.resolve(".payonce/postgres/password"));
        var database = JdbcClient.create(new DriverManagerDataSource(jdbcUrl(), "postgres", password));
        assertThat(List.of("fsync", "synchronous_commit", "listen_addresses", "server_encoding"))
                .map(name -> database.sql("SHOW " + name).query(String.class).single())
                .containsExactly("on", "on", "127.0.0.1", "UTF8");
        assertThatThrownBy(() -> DriverManager.getConnection(jdbcUrl(), "postgres", "wrong"))
                .hasMessageContaining("password authentication failed");
    }

    @Test
    @Order(4)
    void aKilledCopyCarriesOnAfterARestart() throws Exception {
        String paid = api.pay("tok_ok");
        api.settled(paid);
        String pending = api.pay("tok_pending");
        Caller.until(() -> api.get(pending), it -> it.hasNonNull("provider_id"));
        copy.kill();

        copy = start(URI.create(api.url()).getPort());
        // The guide's client begins while nothing listens, and repeats with its key.
        String client = Guide.shell(folder, """
                java Shop pay outage '{"amount": 5, "currency": "EUR", "payment_method": "tok_ok", "description": "outage"}'
                """);

        assertThat(copy.url()).isEqualTo(api.url());
        assertThat(client).isEqualToIgnoringNewLines("paid: ship it");
        assertShows(api.get("/sandbox/books?q=outage"), "{data: [{paid: 5}]}");
        for (String payment : List.of(paid, pending)) {
            assertShows(api.settled(payment), "{status: 'SUCCEEDED'}");
            assertShows(api.books(payment), "{paid: 1999}");
        }
        Caller.until(() -> api.timeline(pending, "source"), sources -> sources.contains("webhook"));
    }

    @Test
    @Order(5)
    void aStopEndsTheDatabaseAfterThePool() throws Exception {
        copy.stop();
        assertThat(copy.output()).containsSubsequence("Shutdown completed", "shut down postmaster");
        assertThat(folder.resolve(".payonce/postgres/data/postmaster.pid")).doesNotExist();
        assertThatThrownBy(() -> DriverManager.getConnection(jdbcUrl()))
                .isInstanceOf(SQLException.class)
                .hasMessageContaining("refused");
    }

    private static void aSecondCopyIsRefused() throws Exception {
        pause(2000); // a JVM that starts beside every first call would starve those of their connect timeout
        String before = api.pay("tok_pending");
        api.settled(before);
        LocalCopy second = start(0);
        assertThat(second.exitCode()).isEqualTo(1);
        assertThat(second.output()).contains("Another Payonce is running on " + folder.toRealPath());
        assertShows(api.books(before), "{paid: 1999}");
        assertShows(api.settled(api.pay("tok_ok")), "{status: 'SUCCEEDED'}");
    }

    private static LocalCopy start(int port) throws IOException {
        var settings = new ArrayList<>(guide.settings());
        settings.add("--server.port=" + port);
        settings.add("--logging.level.io.zonky=info");
        settings.add("--logging.level.com.zaxxer=info");
        return new LocalCopy(folder, settings);
    }

    private static String jdbcUrl() throws IOException {
        return copy.printed("Database +(jdbc:\\S+)");
    }

    private static List<String> tokensIn(String text) {
        return Pattern.compile("tok_\\w+")
                .matcher(text)
                .results()
                .map(token -> token.group())
                .distinct()
                .sorted()
                .toList();
    }

    /** Starts the check now, on a thread of its own, so that all the waits overlap. */
    private static DynamicTest begin(Map.Entry<String, Executable> check) {
        pause(120); // all at once, they can keep a cold JVM from making a call in time
        var result = new CompletableFuture<Void>();
        new Thread(() -> {
                    try {
                        check.getValue().execute();
                        result.complete(null);
                    } catch (Throwable failure) {
                        result.completeExceptionally(new AssertionError(check.getKey() + ": " + failure, failure));
                    }
                })
                .start();
        return dynamicTest(check.getKey(), result::get);
    }
}
