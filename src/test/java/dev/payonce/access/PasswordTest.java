package dev.payonce.access;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.security.crypto.bcrypt.BCryptPasswordEncoder;
import org.springframework.security.crypto.password.Pbkdf2PasswordEncoder;

class PasswordTest {

    static final String RIGHT = "correct-horse";

    /** From htpasswd -nbBC 10 x correct-horse. */
    static final String HASH = "{bcrypt}$2y$10$szfoBEvf5nSerXQ30jwknO/IoCBnw2WRAb5SqNQzkQieUPwoTcRbO";

    @Test
    void plainAndHashedPasswordsMatchOnlyThemselves() {
        String pbkdf2 = "{pbkdf2@SpringSecurity_v5_8}"
                + Pbkdf2PasswordEncoder.defaultsForSpringSecurity_v5_8().encode(RIGHT);
        for (String configured : List.of(RIGHT, HASH, pbkdf2)) {
            var password = new Password("setting", configured, 12);
            assertThat(List.of("wrong", RIGHT, "", HASH, RIGHT))
                    .map(password::matches)
                    .containsExactly(false, true, false, false, true);
        }
    }

    @Test
    void whatBcryptWouldMisreadIsNeitherAcceptedNorRemembered() {
        var password = new Password("setting", HASH, 12);

        assertThat(List.of(RIGHT + "\0" + RIGHT, "x".repeat(10_000), RIGHT))
                .map(password::matches)
                .containsExactly(false, false, true);
    }

    @Test
    void theHashIsComputedOnlyUntilTheRightPasswordIsSeen() {
        var computed = new AtomicInteger();
        var password = new Password("setting", HASH, 12, new BCryptPasswordEncoder() {
            @Override
            protected boolean matchesNonNull(String given, String hash) {
                computed.incrementAndGet();
                return super.matchesNonNull(given, hash.substring("{bcrypt}".length()));
            }
        });

        assertThat(List.of(RIGHT, RIGHT, "wrong", RIGHT))
                .map(password::matches)
                .containsExactly(true, true, false, true);
        assertThat(computed).hasValue(1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "tiny",
                "${UNSET_VARIABLE}",
                "{noop}correct-horse",
                "{MD5}0123456789abcdef0123456789abcdef",
                "{bcrypt}$2y$10$cut-short",
                "{bcrypt}$2y$04$aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa",
                "$2y$10$aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"
            })
    void aWeakOrBrokenOneStopsTheStartUnquoted(String configured) {
        assertThatThrownBy(() -> new Password("the.setting", configured, 12))
                .hasMessageStartingWith("the.setting ")
                .hasMessageNotContaining(configured);
    }
}
