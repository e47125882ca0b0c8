package dev.payonce.settings;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.standardwebhooks.Webhook;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.regex.Pattern;

/** Checks secrets given in settings. */
public final class Secrets {

    private static final Pattern VISIBLE = Pattern.compile("[!-~]+");
    private static final int MIN_SIGNING_BYTES = 24;

    private Secrets() {}

    /** Fit for a header, and not a placeholder that Spring left as it was because its variable is unset. */
    public static boolean isUsable(String secret) {
        return VISIBLE.matcher(secret).matches() && !isPlaceholder(secret);
    }

    public static boolean isPlaceholder(String secret) {
        return secret.startsWith("${") && secret.endsWith("}");
    }

    public static byte[] sha256(String text) {
        try {
            return MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    /** The Standard Webhooks signer for a secret. */
    public static Webhook signer(String setting, String secret) {
        try {
            if (Base64.getDecoder().decode(secret.replaceFirst("^whsec_", "")).length >= MIN_SIGNING_BYTES) {
                return new Webhook(secret);
            }
        } catch (Exception notBase64) {
            // Reported below, without the cause, which would quote the secret.
        }
        throw new InvalidSettingException(
                setting, "must be whsec_ followed by at least " + MIN_SIGNING_BYTES + " random bytes in base64");
    }
}
