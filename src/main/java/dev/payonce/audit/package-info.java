/** The record of what operators did. */
@NullMarked
package dev.payonce.audit;

import org.jspecify.annotations.NullMarked;
