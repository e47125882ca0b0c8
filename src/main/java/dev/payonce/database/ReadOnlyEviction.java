package dev.payonce.database;

import com.zaxxer.hikari.SQLExceptionOverride;
import java.sql.SQLException;

/** Drops a connection to a primary that a failover has demoted, so that the pool finds the new one. */
public final class ReadOnlyEviction implements SQLExceptionOverride {

    @java.lang.Override
    public SQLExceptionOverride.Override adjudicate(SQLException error) {
        return Outages.READ_ONLY.equals(error.getSQLState())
                ? SQLExceptionOverride.Override.MUST_EVICT
                : SQLExceptionOverride.Override.CONTINUE_EVICT;
    }
}
