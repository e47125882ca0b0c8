/** How payments end, added up for the whole fleet: volume, approval rate, and why the rest was not approved. */
@NullMarked
package dev.payonce.approval;

import org.jspecify.annotations.NullMarked;
