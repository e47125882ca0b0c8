package dev.payonce.account;

import dev.payonce.database.StartupLock;
import dev.payonce.operation.store.ProviderCharges;
import dev.payonce.settings.InvalidSettingException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Rule 12: the accounts that each provider's name has stood for. Another account knows nothing of the first one's
 * charges, so it would take a repeat as a new charge, and answer a lookup with "not found".
 */
@Component
final class AccountHistory {

    private static final Logger LOG = LoggerFactory.getLogger(AccountHistory.class);

    private final JdbcClient jdbc;
    private final StartupLock lock;
    private final KeyHistory keys;
    private final ProviderCharges charges;

    AccountHistory(JdbcClient jdbc, StartupLock lock, KeyHistory keys, ProviderCharges charges) {
        this.jdbc = jdbc;
        this.lock = lock;
        this.keys = keys;
        this.charges = charges;
    }

    /** Records these accounts and their keys, or stops the start. */
    void checkAndRecord(List<ConfiguredAccount> configured) {
        lock.holding(() -> {
            Map<String, List<String>> recorded = read();
            var removed = new TreeMap<>(recorded);
            configured.forEach(now -> removed.remove(now.provider()));
            for (ConfiguredAccount now : configured) {
                List<String> accounts = recorded.get(now.provider());
                if (accounts == null) {
                    checkNotRenamed(now, removed);
                    record(now);
                } else if (!accounts.contains(now.account())) {
                    // Any recorded one may start, since an old instance can restart during a rolling change.
                    checkDeclaredSame(now, accounts.get(accounts.size() - 1));
                    record(now);
                }
                if (now.keyHash() != null) {
                    keys.record(now.provider(), now.keyHash());
                }
            }
            return recorded;
        });
    }

    /** Only the newest account will do, so a setting that is left in place cannot excuse the next change. */
    private static void checkDeclaredSame(ConfiguredAccount now, String newest) {
        InvalidSettingException.check(
                newest.equals(now.sameAccountAs()),
                now.prefix(),
                "stood for the account " + newest + " and now leads to " + now.account()
                        + ". Another account needs another provider name, beside this one. Set " + now.prefix()
                        + ".same-account-as=" + newest + " only if this is the same account, with the same charges");
        LOG.info(
                "The provider {} moves from {} to {}, declared the same account",
                now.provider(),
                newest,
                now.account());
    }

    /**
     * Rows, references and the webhook's path all hold the name. Under a new one, nobody would settle the old name's open
     * operations or refund its payments.
     */
    private void checkNotRenamed(ConfiguredAccount now, Map<String, List<String>> removed) {
        removed.forEach((oldName, accounts) -> {
            boolean same = accounts.contains(now.account())
                    && (now.keyHash() == null || keys.read(oldName).has(now.keyHash()));
            InvalidSettingException.check(
                    !same || !charges.exist(oldName),
                    now.prefix(),
                    "is the account of the provider " + oldName + ", which is no longer in the settings. A provider"
                            + " cannot be renamed: its payments are settled and refunded only under the name that took"
                            + " them. Keep payonce.providers." + oldName + ", with or without the new name beside it");
        });
    }

    private void record(ConfiguredAccount now) {
        jdbc.sql("insert into provider_account (provider, account) values (?, ?)")
                .params(now.provider(), now.account())
                .update();
    }

    /** Each provider's accounts, oldest first. */
    private Map<String, List<String>> read() {
        var accounts = new TreeMap<String, List<String>>();
        jdbc.sql("select provider, account from provider_account order by seq").query(row -> {
            accounts.computeIfAbsent(row.getString(1), provider -> new ArrayList<>())
                    .add(row.getString(2));
        });
        return accounts;
    }
}
