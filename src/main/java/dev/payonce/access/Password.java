package dev.payonce.access;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.payonce.settings.InvalidSettingException;
import dev.payonce.settings.Secrets;
import java.security.MessageDigest;
import java.util.UUID;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.security.crypto.factory.PasswordEncoderFactories;
import org.springframework.security.crypto.password.PasswordEncoder;

/**
 * An operator's password, given as it is or as a hash. Once the right one has been seen, a quick digest of it stands in
 * for the hash, so that a scrape or a guess costs no bcrypt. Not thread-safe.
 */
final class Password {

    static final int MIN_LENGTH = 12;

    private static final int BCRYPT_BYTES = 72;
    private static final PasswordEncoder HASHES = PasswordEncoderFactories.createDelegatingPasswordEncoder();
    private static final Pattern LOOKS_HASHED =
            Pattern.compile("\\{[\\w@.-]+}.*|\\$(2[abxy]?|argon2\\w*|apr1|[156y])\\$.*");
    /** The encoder's other schemes are weak, or need a library that is not in the jar. */
    private static final Pattern STRONG_HASH = Pattern.compile(
            "\\{bcrypt}\\$2[aby]\\$1[0-4]\\$[./A-Za-z0-9]{53}|\\{pbkdf2@SpringSecurity_v5_8}\\p{XDigit}{96}");

    private final String salt = UUID.randomUUID().toString();
    private final PasswordEncoder encoder;
    private final String configured;
    private byte @Nullable [] knownDigest;

    Password(String setting, String configured, int minLength) {
        this(setting, configured, minLength, HASHES);
    }

    Password(String setting, String configured, int minLength, PasswordEncoder encoder) {
        this.configured = configured;
        this.encoder = encoder;
        if (LOOKS_HASHED.matcher(configured).matches()) {
            InvalidSettingException.check(
                    STRONG_HASH.matcher(configured).matches(),
                    setting,
                    "looks like a hash, and must then be {bcrypt} followed by a whole hash of cost 10 to 14,"
                            + " or {pbkdf2@SpringSecurity_v5_8} followed by its 96 hex digits");
        } else {
            InvalidSettingException.check(
                    configured.length() >= minLength && !Secrets.isPlaceholder(configured),
                    setting,
                    "must be at least " + MIN_LENGTH + " characters, or a {bcrypt} hash");
            this.knownDigest = Secrets.sha256(salt + configured);
        }
    }

    String configured() {
        return configured;
    }

    boolean matches(String given) {
        byte[] digest = Secrets.sha256(salt + given);
        if (knownDigest == null && isHashOf(given)) {
            knownDigest = digest;
        }
        return MessageDigest.isEqual(knownDigest, digest);
    }

    /** bcrypt reads 72 bytes and repeats a short password after a NUL, so such a near miss could pass and be remembered. */
    private boolean isHashOf(String given) {
        boolean misread = configured.startsWith("{bcrypt}")
                && (given.indexOf('\0') >= 0 || given.getBytes(UTF_8).length > BCRYPT_BYTES);
        return !misread && encoder.matches(given, configured);
    }
}
