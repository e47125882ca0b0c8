/** Notices that a restore or failover may have lost commits. */
@NullMarked
package dev.payonce.gap;

import org.jspecify.annotations.NullMarked;
