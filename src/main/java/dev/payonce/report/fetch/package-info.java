/** Gets reports from the providers that are set up for it, and hands them to the import. */
@NullMarked
package dev.payonce.report.fetch;

import org.jspecify.annotations.NullMarked;
