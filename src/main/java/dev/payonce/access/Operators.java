package dev.payonce.access;

import dev.payonce.settings.InvalidSettingException;
import dev.payonce.settings.Secrets;
import dev.payonce.settings.Sections;
import java.security.MessageDigest;
import java.util.Map;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.core.env.Environment;
import org.springframework.security.authentication.AuthenticationProvider;
import org.springframework.security.authentication.BadCredentialsException;
import org.springframework.security.authentication.UsernamePasswordAuthenticationToken;
import org.springframework.security.core.Authentication;
import org.springframework.security.core.authority.AuthorityUtils;
import org.springframework.stereotype.Component;

/** The configured operators, and the check of their passwords. */
@Component
final class Operators implements AuthenticationProvider {

    private static final int MIN_PASSWORD_LENGTH = 12;

    private final Map<String, Settings> byName;

    enum Role {
        VIEWER,
        ADMIN
    }

    /** One entry of {@code payonce.operators}. */
    record Settings(
            @DefaultValue("") String password,
            @DefaultValue("viewer") Role role) {}

    Operators(Environment environment) {
        this.byName = Sections.read(environment, "payonce.operators", Settings.class);
        int minLength = Sections.isLocal(environment) ? 1 : MIN_PASSWORD_LENGTH;
        byName.forEach((name, operator) -> InvalidSettingException.check(
                operator.password().length() >= minLength && !Secrets.isPlaceholder(operator.password()),
                "payonce.operators." + name + ".password",
                "must be at least " + MIN_PASSWORD_LENGTH + " characters"));
    }

    @Override
    public Authentication authenticate(Authentication attempt) {
        Settings operator = byName.get(attempt.getName());
        byte[] given = Secrets.sha256(String.valueOf(attempt.getCredentials()));
        if (operator == null || !MessageDigest.isEqual(given, Secrets.sha256(operator.password()))) {
            throw new BadCredentialsException("Wrong name or password.");
        }
        return UsernamePasswordAuthenticationToken.authenticated(
                attempt.getName(), null, AuthorityUtils.createAuthorityList("ROLE_" + operator.role()));
    }

    @Override
    public boolean supports(Class<?> type) {
        return UsernamePasswordAuthenticationToken.class.isAssignableFrom(type);
    }
}
