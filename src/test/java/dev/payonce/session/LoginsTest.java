package dev.payonce.session;

import static dev.payonce.testing.Waits.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.access.Operators;
import dev.payonce.access.Role;
import dev.payonce.testing.DatabaseProxy;
import dev.payonce.testing.TestDatabase;
import jakarta.servlet.http.Cookie;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Clock;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiConsumer;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.mock.env.MockEnvironment;
import org.springframework.mock.web.MockHttpServletRequest;
import org.springframework.mock.web.MockHttpServletResponse;
import org.springframework.security.core.Authentication;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.session.web.http.CookieHttpSessionIdResolver;
import org.springframework.session.web.http.DefaultCookieSerializer;
import org.springframework.util.SerializationUtils;

/** One session at several instances, which share only the database. */
@Execution(ExecutionMode.CONCURRENT)
class LoginsTest {

    private static final TestDatabase database = TestDatabase.create();
    private static final String PASSWORD = "correct-horse-battery";
    private static final String OWN = " where id_hash = sha256(convert_to(?, 'UTF8'))";

    private final Instance one = new Instance(database, "kim", PASSWORD, "support", Duration.ZERO);
    private final Instance two = new Instance(database, "kim", PASSWORD, "support", Duration.ZERO);
    private final String session = one.signIn(null);

    @BeforeAll
    static void migrate() {
        Flyway.configure().dataSource(database.dataSource()).load().migrate();
    }

    @Test
    void itIsKnownEverywhereUntilItEndsAnywhere() {
        assertThat(one.whoHas(session)).isEqualTo("kim SUPPORT");
        assertThat(two.whoHas(session)).isEqualTo("kim SUPPORT");

        two.serve(session, two.logins::signOut);

        assertThat(one.whoHas(session)).isEqualTo("nobody");
    }

    @Test
    void signingInAgainEndsTheSessionBefore() {
        String next = two.signIn(session);

        assertThat(one.whoHas(session)).isEqualTo("nobody");
        assertThat(one.whoHas(next)).isEqualTo("kim SUPPORT");
    }

    @ParameterizedTest
    @CsvSource({
        "lee, correct-horse-battery, support, PT0S",
        "kim, another-long-password, support, PT0S",
        "kim, correct-horse-battery, viewer, PT0S",
        "kim, correct-horse-battery, admin, PT0S",
        "kim, correct-horse-battery, support, PT12H1S"
    })
    void itEndsWithItsOperatorPasswordOrRoleAndAfterTwelveHours(
            String name, String password, String role, Duration age) {
        assertThat(new Instance(database, "kim", PASSWORD, "support", Duration.parse("PT11H55M")).whoHas(session))
                .isEqualTo("kim SUPPORT");

        assertThat(new Instance(database, name, password, role, age).whoHas(session))
                .isEqualTo("nobody");
        assertThat(one.whoHas(session)).as("also where nothing changed").isEqualTo("nobody");
    }

    @Test
    void itEndsAfterHalfAnHourWithNoRequest() {
        String idle = "update console_session set last_access_time = last_access_time - ? * 60000" + OWN;
        for (int i = 0; i < 2; i++) {
            database.jdbc().sql(idle).params(25, session).update();
            assertThat(two.whoHas(session)).isEqualTo("kim SUPPORT");
        }

        database.jdbc().sql(idle).params(31, session).update();

        assertThat(two.whoHas(session)).isEqualTo("nobody");
    }

    @Test
    void nothingInTheDatabaseOpensIt() {
        Map<String, Object> row =
                database.jdbc().sql("""
                        select primary_id, encode(id_hash, 'hex'), (select string_agg(encode(attribute_bytes, 'escape'), '')
                            from console_session_attributes where session_primary_id = primary_id) from console_session""" + OWN).param(session).query().singleRow();

        assertThat(row.values()).hasSize(3).allSatisfy(value -> {
            assertThat(value.toString()).doesNotContain(session, PASSWORD);
            assertThat(two.whoHas(value.toString())).isEqualTo("nobody");
        });
    }

    @Test
    void whatAnotherReleaseStoredInItIsDroppedAndTheLoginStays() {
        Map<String, byte[]> stored =
                Map.of("torn", new byte[] {1, 2}, "foreign", SerializationUtils.serialize(Role.ADMIN));
        stored.forEach((name, bytes) -> database.jdbc()
                .sql("insert into console_session_attributes select primary_id, ?, ? from console_session" + OWN)
                .params(name, bytes, session)
                .update());
        var read = new HashMap<String, Object>();

        two.serve(
                session,
                (request, response) -> stored.keySet()
                        .forEach(name -> read.put(name, request.getSession().getAttribute(name))));

        assertThat(read)
                .containsOnlyKeys("torn", "foreign")
                .allSatisfy((name, value) -> assertThat(value).isNull());
        assertThat(two.whoHas(session)).isEqualTo("kim SUPPORT");
    }

    @Test
    void aSignOutWithoutTheDatabaseReachesItLater() throws Exception {
        try (var line = new DatabaseProxy(database)) {
            var cutOff = new Instance(line.database(), "kim", PASSWORD, "support", Duration.ZERO);
            cutOff.whoHas(session);
            line.cut();
            assertThat(cutOff.whoHas(session)).isEqualTo("kim SUPPORT");

            cutOff.serve(session, cutOff.logins::signOut);
            line.restore();

            assertThat(cutOff.whoHas(session)).isEqualTo("nobody");
            eventually(() -> {
                cutOff.store.finishSignOuts();
                assertThat(one.whoHas(session)).isEqualTo("nobody");
            });
        }
    }

    @Test
    void aDatabaseThatTakesNoWritesIsStillAskedWhetherItHasEnded() {
        var readOnly = new TestDatabase(
                database.host(), database.port(), database.name() + "?readOnly=true&readOnlyMode=always");
        var reader = new Instance(readOnly, "kim", PASSWORD, "support", Duration.ZERO);
        assertThat(reader.whoHas(session)).isEqualTo("kim SUPPORT");

        two.serve(session, two.logins::signOut);

        assertThat(reader.whoHas(session)).isEqualTo("nobody");
    }

    /** It has one operator, and its clock is {@code ahead}. */
    private static final class Instance {

        final SessionStore store;
        final Logins logins;

        Instance(TestDatabase database, String name, String password, String role, Duration ahead) {
            var operators = new Operators(new MockEnvironment()
                    .withProperty("payonce.operators." + name + ".password", password)
                    .withProperty("payonce.operators." + name + ".role", role));
            var plain = new DefaultCookieSerializer();
            plain.setUseBase64Encoding(false);
            var cookie = new CookieHttpSessionIdResolver();
            cookie.setCookieSerializer(plain);
            this.store = new SessionStore(database.dataSource(), Duration.ofMinutes(30));
            this.logins = new Logins(store, cookie, operators::groundsOf, Clock.offset(Clock.systemUTC(), ahead));
        }

        String signIn(String earlierSession) {
            return serve(earlierSession, (request, response) -> logins.start(request, "kim", Role.SUPPORT))
                    .getCookie("SESSION")
                    .getValue();
        }

        String whoHas(String session) {
            var seen = new AtomicReference<Authentication>();
            serve(
                    session,
                    (request, response) ->
                            seen.set(SecurityContextHolder.getContext().getAuthentication()));
            return seen.get() == null ? "nobody" : seen.get().getName() + " " + Role.of(seen.get());
        }

        MockHttpServletResponse serve(String session, BiConsumer<HttpServletRequest, HttpServletResponse> page) {
            var request = new MockHttpServletRequest();
            if (session != null) {
                request.setCookies(new Cookie("SESSION", session));
            }
            var response = new MockHttpServletResponse();
            try {
                logins.filter()
                        .doFilter(
                                request,
                                response,
                                (in, out) -> page.accept((HttpServletRequest) in, (HttpServletResponse) out));
            } catch (Exception e) {
                throw new AssertionError(e);
            } finally {
                SecurityContextHolder.clearContext();
            }
            return response;
        }
    }
}
