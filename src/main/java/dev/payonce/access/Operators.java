package dev.payonce.access;

import dev.payonce.settings.Sections;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;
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
public final class Operators implements AuthenticationProvider {

    private static final Logger LOG = LoggerFactory.getLogger(Operators.class);

    private final Map<String, Operator> byName = new HashMap<>();

    /** One entry of {@code payonce.operators}. */
    record Settings(
            @DefaultValue("") String password,
            @DefaultValue("viewer") Role role) {}

    public Operators(Environment environment) {
        int minLength = Sections.isLocal(environment) ? 1 : Password.MIN_LENGTH;
        Sections.read(environment, "payonce.operators", Settings.class).forEach((name, settings) -> {
            var password = new Password("payonce.operators." + name + ".password", settings.password(), minLength);
            byName.put(name, new Operator(name, settings.role(), password));
        });
    }

    @Override
    public Authentication authenticate(Authentication attempt) {
        Operator operator = byName.get(attempt.getName());
        String address = attempt.getDetails() instanceof WebAuthenticationDetails web ? web.getRemoteAddress() : "";
        if (operator == null
                || !operator.acceptsPassword(
                        String.valueOf(attempt.getCredentials()), FailedLogins.sourceOf(address))) {
            throw new BadCredentialsException("Wrong name or password.");
        }
        return UsernamePasswordAuthenticationToken.authenticated(
                operator.name, null, AuthorityUtils.createAuthorityList(operator.role.authority()));
    }

    /** The settings that let this operator in, and as what; null if there are none. It holds a secret. */
    public @Nullable String groundsOf(String name) {
        Operator operator = byName.get(name);
        return operator == null ? null : operator.role + " " + operator.password.configured();
    }

    @Override
    public boolean supports(Class<?> type) {
        return UsernamePasswordAuthenticationToken.class.isAssignableFrom(type);
    }

    /** Its checks take turns, so that guesses sent together are all counted, and hashing takes at most one core. */
    private static final class Operator {

        private final String name;
        private final Role role;
        private final Password password;
        private final FailedLogins failedLogins = new FailedLogins();
        private final ReentrantLock lock = new ReentrantLock(true);

        Operator(String name, Role role, Password password) {
            this.name = name;
            this.role = role;
            this.password = password;
        }

        boolean acceptsPassword(String given, String source) {
            lock.lock();
            try {
                // The right password is refused too, or the answer would still tell a guesser which one it is.
                Duration wait = failedLogins.retryAfter(source, System.nanoTime());
                if (!wait.isZero()) {
                    throw new TooManyGuessesException(wait);
                }
                if (password.matches(given)) {
                    return true;
                }
                failedLogins.record(source, System.nanoTime());
                LOG.warn("Wrong password for operator {} from {}", name, source);
                return false;
            } finally {
                lock.unlock();
            }
        }
    }
}
