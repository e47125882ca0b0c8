package dev.payonce.sso;

import dev.payonce.access.Role;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What the identity provider says of a person, and what that makes them in Payonce. */
record Claims(Map<String, Object> all, SsoSettings settings) {

    private static final Pattern PLAIN_NAME = Pattern.compile("[^\\p{C}]{1,255}");

    /** The subject stands in for a name that is missing, and for an address that may be someone else's. */
    String name() {
        boolean unverified =
                settings.nameClaim().equals("email") && "false".equals(String.valueOf(all.get("email_verified")));
        if (!unverified
                && at(all, settings.nameClaim()) instanceof String name
                && PLAIN_NAME.matcher(name.strip()).matches()) {
            return name.strip();
        }
        return String.valueOf(all.get("sub")).replaceAll("\\p{C}", "?");
    }

    boolean hasRolesClaim() {
        return at(all, settings.rolesClaim()) != null;
    }

    /** The highest that any value gives. Text is one value, since a group's name may have spaces and commas. */
    Optional<Role> role() {
        Object claim = at(all, settings.rolesClaim());
        Collection<?> values = claim instanceof Collection<?> list ? list : claim == null ? List.of() : List.of(claim);
        return settings.roles().entrySet().stream()
                .filter(role -> values.stream().map(String::valueOf).anyMatch(role.getValue()::contains))
                .map(Map.Entry::getKey)
                .max(Comparator.naturalOrder());
    }

    /** A dot leads into an object, unless it is part of a name, as in a claim that is named by a URL. */
    private static @Nullable Object at(Map<?, ?> claims, String path) {
        for (int dot = path.lastIndexOf('.');
                dot > 0 && !claims.containsKey(path);
                dot = path.lastIndexOf('.', dot - 1)) {
            if (claims.get(path.substring(0, dot)) instanceof Map<?, ?> inner) {
                return at(inner, path.substring(dot + 1));
            }
        }
        return claims.get(path);
    }
}
