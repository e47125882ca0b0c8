/** Outgoing HTTP under one deadline, which knows how far each failed request got. */
@NullMarked
package dev.payonce.http;

import org.jspecify.annotations.NullMarked;
