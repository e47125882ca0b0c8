package dev.payonce.console;

import static dev.payonce.testing.Waits.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.testing.Api;
import dev.payonce.testing.Api.Reply;
import dev.payonce.testing.DatabaseProxy;
import dev.payonce.testing.FakeProvider;
import dev.payonce.testing.Service;
import dev.payonce.testing.Settings;
import dev.payonce.testing.TestDatabase;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.api.parallel.ResourceLock;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Single sign-on, and sessions while the database is away. The tests take turns, beside other classes. */
@Execution(ExecutionMode.CONCURRENT)
@ResourceLock("SignInTest")
class SignInTest {

    private static final String CALLBACK = "https://payonce.shop.example/console/sso/callback";
    private static final String RESUME = "/console/actions/providers/acme/resume";
    private static final Map<String, Object> ADMIN = Map.of("email", "admin", "roles", List.of("oncall"));

    private static final TestDatabase database = TestDatabase.create();
    private static final DatabaseProxy line = new DatabaseProxy(database);
    private static final FakeProvider acme = new FakeProvider("acme");
    private static final FakeIdentityProvider identity = new FakeIdentityProvider();
    private static final Service service = startWhileTheIdentityProviderIsDown();
    private static final Api api = service.api();

    private final Visitor visitor = new Visitor(api);

    private static Service startWhileTheIdentityProviderIsDown() {
        identity.down = true;
        var started = new Service(new Settings(line.database())
                .provider(acme, "timeout=30s")
                .with("payonce.sso.issuer", identity.issuer() + "/")
                .with("payonce.sso.client-id", FakeIdentityProvider.CLIENT_ID)
                .with("payonce.sso.client-secret", FakeIdentityProvider.SECRET)
                .with("payonce.sso.redirect-uri", CALLBACK)
                .with("payonce.sso.roles.admin", "oncall")
                .with("payonce.sso.roles.viewer", "staff"));
        identity.down = false;
        return started;
    }

    @AfterEach
    void repair() {
        line.restore();
        identity.down = false;
        identity.signingKey = identity.publishedKey;
    }

    @AfterAll
    static void stop() throws IOException {
        service.close();
        identity.close();
        acme.close();
        line.close();
    }

    @Test
    void aPersonWithARoleGetsInUnderANameThatNoPasswordHas() {
        assertThat(visitor.page("/console/login?next=/console/gaps")).contains("/console/sso?next=/console/gaps");
        String there = start("/console/gaps");
        assertThat(there).contains("code_challenge_method=S256", "redirect_uri=" + CALLBACK);

        assertThat(visitor.get(identity.signIn(there, ADMIN)).header("Location"))
                .endsWith("/console/gaps");

        assertThat(visitor.submit(RESUME, "reason", "by single sign-on").status())
                .isEqualTo(302);
        assertThat(api.get("/v1/ops/interventions?actor=sso:admin", "Authorization", Api.basic("admin"))
                        .each("reason"))
                .containsExactly("by single sign-on");
    }

    @Test
    void aRoleIsAllThatItGivesAndWithoutOneThereIsNoAccess() {
        signIn(Map.of("roles", "staff"));
        assertThat(visitor.page("/console")).contains("sso:user-7");
        assertThat(visitor.get(RESUME).status()).isEqualTo(403);

        assertRefused(
                signIn(Map.of("email", "<b>kim@shop.example", "roles", List.of("admin"))),
                403,
                "You have no access",
                "&lt;b&gt;kim@shop.example",
                "nothing in your claim “roles”");
        assertRefused(signIn(Map.of()), 403, "sent no claim “roles”");
    }

    @ParameterizedTest
    @CsvSource({"iss, http://127.0.0.1/other", "aud, another-application", "nonce, replayed", "exp,"})
    void aTokenThatIsNotForThisSignInIsRefused(String claim, String value) {
        var claims = new HashMap<>(ADMIN);
        claims.put(claim, value == null ? 1 : value);

        assertRefused(signIn(claims), 502, "Single sign-on is not working");
    }

    @Test
    void aSigningKeyCountsOnceItIsPublished() {
        identity.signingKey = FakeIdentityProvider.newKey();
        assertRefused(signIn(ADMIN), 502, "Invalid signature");

        identity.publishedKey = identity.signingKey;
        assertThat(signIn(ADMIN).status()).isEqualTo(302);
    }

    @Test
    void aSignInEndsOnceAndOnlyInTheBrowserThatBeganIt() {
        String firstTab = identity.signIn(start("//shop.example"), ADMIN);
        String secondTab = identity.signIn(start("/console/doubt"), ADMIN);

        assertThat(new Visitor(api).get(firstTab).status()).isEqualTo(400);
        assertThat(visitor.get(firstTab).header("Location")).isIn("/console", api.url("/console"));
        assertThat(visitor.get(secondTab).header("Location")).endsWith("/console/doubt");
        assertThat(visitor.get(firstTab).body()).contains("That sign-in has expired");
    }

    @Test
    void aStrangerLeavesNoRowHoweverOftenTheyStart() {
        long before = sessions();
        String back = null;
        for (int i = 0; i < 20; i++) {
            back = identity.signIn(start("/console/payments?q=" + "x".repeat(500)), ADMIN);
        }

        assertRefused(visitor.get(back.replaceFirst("code=[^&]+", "error=access_denied")), 403, "access_denied");
        assertThat(sessions()).isEqualTo(before);
    }

    @Test
    void withoutTheIdentityProviderPaymentsAndPasswordsWork() {
        String back = identity.signIn(start("/console"), ADMIN);
        identity.down = true;

        assertRefused(visitor.get(back), 502, "the token endpoint cannot be reached", "id=\"password\"");
        assertThat(api.pay(Api.payment("acme", "tok")).gist()).isEqualTo("201 SUCCEEDED");
        assertThat(Visitor.signedIn(api, "admin").page("/console")).contains("Overview");
    }

    @Test
    void withoutTheDatabaseTheOverviewShowsAndAllElseSaysWhyNot() throws IOException {
        Visitor known = Visitor.signedIn(api, "admin");
        String[] fromElsewhere = {"Cookie", "payonce_session=unknown-here"};

        line.cut();

        eventually(() -> assertThat(known.page("/console")).contains("Overview", "acme"));
        Reply action = known.submit(RESUME, "reason", "too early");
        assertThat(action.status()).isEqualTo(503);
        assertThat(action.body()).contains("The database is unavailable", RESUME + "\">Try again");
        assertThat(visitor.get("/console", fromElsewhere).header("Location")).endsWith("&unavailable");
        assertThat(visitor.get("/console", "HX-Request", "true", fromElsewhere[0], fromElsewhere[1])
                        .status())
                .isEqualTo(503);
        assertThat(visitor.page("/console/login?unavailable")).contains("The database is unavailable");
        Visitor newcomer = Visitor.signedIn(api, "viewer");
        assertThat(newcomer.page("/console")).contains("acme");
        assertThat(api.get("/v1/payments").gist()).isEqualTo("503 database_unavailable");

        line.restore();
        eventually(() -> assertThat(known.submit(RESUME, "reason", "it is back").status())
                .isEqualTo(302));
        assertThat(newcomer.page("/console/payments")).contains("viewer");
    }

    @Test
    void anEndedSessionReadsNoPaymentsWhileItCannotBeChecked() throws SQLException {
        Visitor gone = Visitor.signedIn(api, "support");
        database.jdbc()
                .sql("delete from console_session where principal_name = 'support'")
                .update();

        try (Connection blocker = database.dataSource().getConnection()) {
            blocker.setAutoCommit(false);
            blocker.createStatement().execute("lock table console_session");

            assertThat(gone.get("/console/payments.csv").status()).isEqualTo(503);
        } finally {
            eventually(() -> assertThat(gone.get("/console").status()).isEqualTo(302));
        }
    }

    @Test
    void theApiNeverAsksForASession() {
        String cookie = visitor.signIn("admin", "/console").headers().allValues("Set-Cookie").stream()
                .filter(header -> header.startsWith("payonce_session="))
                .findAny()
                .orElseThrow()
                .split(";", 2)[0];
        String touched = "select max(last_access_time) from console_session";
        long before = database.jdbc().sql(touched).query(Long.class).single();

        for (String path : List.of("/v1/payments", "/actuator/health", "/console/assets/base.css")) {
            assertThat(api.get(path, "Cookie", cookie).status()).isEqualTo(200);
        }
        api.post("/v1/webhooks/acme", "{}", "Cookie", cookie);

        assertThat(database.jdbc().sql(touched).query(Long.class).single()).isEqualTo(before);
    }

    private String start(String next) {
        Reply reply = visitor.get("/console/sso?next=" + Visitor.encode(next));
        assertThat(reply.header("Location")).as(reply.body()).startsWith(identity.issuer() + "/authorize?");
        return reply.header("Location");
    }

    private Reply signIn(Map<String, Object> claims) {
        return visitor.get(identity.signIn(start("/console"), claims));
    }

    private void assertRefused(Reply reply, int status, String... texts) {
        assertThat(reply.status()).as(reply.body()).isEqualTo(status);
        assertThat(reply.body()).contains(texts).doesNotContain("Sign out");
        assertThat(visitor.get("/console").header("Location")).contains("/console/login");
    }

    private static long sessions() {
        return database.jdbc()
                .sql("select count(*) from console_session")
                .query(Long.class)
                .single();
    }
}
