/** What all HTTP endpoints share: problem documents, and limits on request bodies. */
@NullMarked
package dev.payonce.web;

import org.jspecify.annotations.NullMarked;
