/** Single sign-on by OpenID Connect. */
@NullMarked
package dev.payonce.sso;

import org.jspecify.annotations.NullMarked;
