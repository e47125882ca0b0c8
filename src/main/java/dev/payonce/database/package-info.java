/** PostgreSQL as the fleet's clock, and what tells its outages from other errors. */
@NullMarked
package dev.payonce.database;

import org.jspecify.annotations.NullMarked;
