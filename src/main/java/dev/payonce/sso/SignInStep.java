package dev.payonce.sso;

import dev.payonce.access.Role;

/** What comes of starting or finishing a single sign-on. */
public sealed interface SignInStep {

    /** The browser must go to the identity provider. */
    record Redirect(String url) implements SignInStep {}

    /** {@code next} is the page that was asked for, as the browser has handed it back. */
    record Admitted(String operator, Role role, String next) implements SignInStep {}

    /** The identity provider knows this person, and gives them no role here. */
    record NoRole(String name, String claim, boolean hasClaim) implements SignInStep {}

    /** This browser did not start it, or did so too long ago, or has finished it. */
    record Expired() implements SignInStep {}

    /** The identity provider turned the person away, or they cancelled there. */
    record Refused(String code) implements SignInStep {}

    /** The identity provider is down, or its answer cannot be trusted. */
    record Failed(String cause) implements SignInStep {}
}
