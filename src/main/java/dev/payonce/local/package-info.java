/** The {@code local} profile: an embedded PostgreSQL, and checks that keep it to one machine. Nothing depends on it. */
@NullMarked
package dev.payonce.local;

import org.jspecify.annotations.NullMarked;
