package dev.payonce.erasure;

import dev.payonce.database.Outages;
import java.util.function.Supplier;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionOperations;

/** Transactions that give up almost at once when they meet a lock, so that what they have locked holds up no payment. */
@Component
final class YieldingTransactions {

    private final JdbcClient jdbc;
    private final TransactionOperations transactions;

    YieldingTransactions(JdbcClient jdbc, TransactionOperations transactions) {
        this.jdbc = jdbc;
        this.transactions = transactions;
    }

    Task.Outcome run(Supplier<Task.Outcome> work) {
        try {
            return transactions.execute(status -> {
                jdbc.sql("set local lock_timeout = '20ms'").update();
                return work.get();
            });
        } catch (DataAccessException e) {
            if (Outages.isContention(e)) {
                return Task.Outcome.BUSY;
            }
            throw e;
        }
    }
}
