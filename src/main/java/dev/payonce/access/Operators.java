package dev.payonce.access;

import dev.payonce.settings.Sections;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.locks.ReentrantLock;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.core.env.Environment;
import org.springframework.security.authentication.AuthenticationProvider;
import org.springframework.security.authentication.BadCredentialsException;
import org.springframework.security.authentication.UsernamePasswordAuthenticationToken;
import org.springframework.security.core.Authentication;
import org.springframework.security.core.authority.AuthorityUtils;
import org.springframework.security.web.authentication.WebAuthenticationDetails;
import org.springframework.stereotype.Component;

/** The configured operators, and the check of their passwords. Names are no secret: an unknown one fails at once. */
@Component
final class Operators implements AuthenticationProvider {

    private static final Logger LOG = LoggerFactory.getLogger(Operators.class);

    private final Map<String, Account> byName = new HashMap<>();

    enum Role {
        VIEWER,
        ADMIN
    }

    /** One entry of {@code payonce.operators}. */
    record Settings(
            @DefaultValue("") String password,
            @DefaultValue("viewer") Role role) {}

    Operators(Environment environment) {
        int minLength = Sections.isLocal(environment) ? 1 : Password.MIN_LENGTH;
        Sections.read(environment, "payonce.operators", Settings.class).forEach((name, operator) -> {
            var password = new Password("payonce.operators." + name + ".password", operator.password(), minLength);
            byName.put(name, new Account(name, operator.role(), password));
        });
    }

    @Override
    public Authentication authenticate(Authentication attempt) {
        Account account = byName.get(attempt.getName());
        String address = attempt.getDetails() instanceof WebAuthenticationDetails web ? web.getRemoteAddress() : "";
        if (account == null || !account.admits(String.valueOf(attempt.getCredentials()), Guesses.sourceOf(address))) {
            throw new BadCredentialsException("Wrong name or password.");
        }
        return UsernamePasswordAuthenticationToken.authenticated(
                account.name, null, AuthorityUtils.createAuthorityList("ROLE_" + account.role));
    }

    @Override
    public boolean supports(Class<?> type) {
        return UsernamePasswordAuthenticationToken.class.isAssignableFrom(type);
    }

    /** Its checks take turns, so that guesses sent together are all counted, and hashing takes at most one core. */
    private static final class Account {

        private final String name;
        private final Role role;
        private final Password password;
        private final Guesses guesses = new Guesses();
        private final ReentrantLock turn = new ReentrantLock(true);

        Account(String name, Role role, Password password) {
            this.name = name;
            this.role = role;
            this.password = password;
        }

        boolean admits(String given, String source) {
            turn.lock();
            try {
                // The right password is refused too, or the answer would still tell a guesser which one it is.
                Duration wait = guesses.waitFor(source, System.nanoTime());
                if (!wait.isZero()) {
                    throw new TooManyGuessesException(wait);
                }
                if (password.matches(given)) {
                    return true;
                }
                guesses.wrong(source, System.nanoTime());
                LOG.warn("Wrong password for operator {} from {}", name, source);
                return false;
            } finally {
                turn.unlock();
            }
        }
    }
}
