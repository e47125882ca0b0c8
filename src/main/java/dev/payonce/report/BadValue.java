package dev.payonce.report;

/** What is wrong with a cell, as the end of a sentence about it. {@link Line} adds where the cell is. */
final class BadValue extends RuntimeException {

    BadValue(String problem) {
        super(problem, null, false, false);
    }
}
