package dev.payonce.session;

import dev.payonce.access.Role;
import dev.payonce.settings.Secrets;
import java.time.Duration;
import java.time.Instant;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

/**
 * Who is signed in to a session. It is stored as JSON, so that the next release can read it.
 *
 * @param seal a hash of all this with the grounds of the login, such as the password. The session's id goes into it too,
 *     and is not stored, so no password can be guessed from it
 */
record Login(String operator, Role role, Instant endsAt, String seal) {

    /** An open tab polls, so its session would never go idle. */
    static final Duration LONGEST = Duration.ofHours(12);

    static Login begin(String operator, Role role, Instant now, String sessionId, String grounds) {
        return sealed(operator, role, now.plus(LONGEST), sessionId, grounds);
    }

    /** Null if it cannot be read, as when a later release has given it a new role. */
    static @Nullable Login read(String json) {
        try {
            return JsonMapper.shared().readValue(json, Login.class);
        } catch (JacksonException unreadable) {
            return null;
        }
    }

    String json() {
        return JsonMapper.shared().writeValueAsString(this);
    }

    /** @param grounds as the settings have them now; null if the operator has left them */
    boolean holds(Instant now, String sessionId, @Nullable String grounds) {
        return grounds != null && equals(sealed(operator, role, endsAt, sessionId, grounds)) && now.isBefore(endsAt);
    }

    private static Login sealed(String operator, Role role, Instant endsAt, String sessionId, String grounds) {
        byte[] hash = Secrets.sha256(sessionId + "\n" + operator + "\n" + role + "\n" + endsAt + "\n" + grounds);
        return new Login(operator, role, endsAt, HexFormat.of().formatHex(hash));
    }
}
