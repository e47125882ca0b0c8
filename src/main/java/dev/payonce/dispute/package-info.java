/** Inquiries and chargebacks, as their providers report them. */
@NullMarked
package dev.payonce.dispute;

import org.jspecify.annotations.NullMarked;
