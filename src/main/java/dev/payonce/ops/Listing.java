package dev.payonce.ops;

import java.util.List;

/** A list that is never paged. */
record Listing<T>(List<T> data) {}
