/** The operators' web console: pages rendered on the server, which htmx keeps fresh. */
@NullMarked
package dev.payonce.console;

import org.jspecify.annotations.NullMarked;
