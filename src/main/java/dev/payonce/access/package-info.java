/** Who may call: clients with API keys, and operators with passwords. */
@NullMarked
package dev.payonce.access;

import org.jspecify.annotations.NullMarked;
