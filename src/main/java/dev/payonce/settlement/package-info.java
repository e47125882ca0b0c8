/** Providers' settlement reports, matched with our own books; the breaks between them; the transactions export. */
@NullMarked
package dev.payonce.settlement;

import org.jspecify.annotations.NullMarked;
