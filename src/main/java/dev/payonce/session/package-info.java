/** The console's sessions, which are kept in the database, and who is signed in to each. */
@NullMarked
package dev.payonce.session;

import org.jspecify.annotations.NullMarked;
