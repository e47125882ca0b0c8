/** Keeps each provider's name to one account, and each API key to one client. */
@NullMarked
package dev.payonce.account;

import org.jspecify.annotations.NullMarked;
