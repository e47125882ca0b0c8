package dev.payonce.access;

import java.util.Arrays;
import java.util.Set;
import org.springframework.security.core.Authentication;
import org.springframework.security.core.authority.AuthorityUtils;

/** What an operator may do. Each role may do all that those before it may. */
public enum Role {
    VIEWER,
    SUPPORT,
    ADMIN;

    /** Of an operator whom Spring Security has let in. */
    public static Role of(Authentication operator) {
        Set<String> granted = AuthorityUtils.authorityListToSet(operator.getAuthorities());
        return Arrays.stream(values())
                .filter(role -> granted.contains(role.authority()))
                .findAny()
                .orElseThrow();
    }

    /** As Spring Security names it. */
    public String authority() {
        return "ROLE_" + name();
    }
}
