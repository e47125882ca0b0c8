package dev.payonce.access;

import dev.payonce.database.SecretHashes;
import dev.payonce.database.StartupLock;
import dev.payonce.settings.InvalidSettingException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Rule 12: the names and API keys that each client has had. Idempotency keys are per client, so an application that came
 * back as another client would have its replays charged again.
 *
 * <p>A client's first name is its <em>stored name</em>. A rename only adds a name that leads to it. No row changes, so
 * instances with the old and the new name can run side by side.
 */
@Component
final class ClientHistory {

    private static final Logger LOG = LoggerFactory.getLogger(ClientHistory.class);

    private final JdbcClient jdbc;
    private final StartupLock lock;
    private final SecretHashes hashes;

    ClientHistory(JdbcClient jdbc, StartupLock lock, SecretHashes hashes) {
        this.jdbc = jdbc;
        this.lock = lock;
        this.hashes = hashes;
    }

    /** Records these clients or stops the start. Returns the stored name for every name that was ever used. */
    Map<String, String> checkAndRecord(List<ConfiguredClients.Entry> clients) {
        return lock.holding(() -> {
            Map<String, String> before = read("select name, client from client_name");
            Map<String, String> owners = read("select key_hash, client from client_key");
            var names = new TreeMap<>(before);
            var configured = new HashMap<String, ConfiguredClients.Entry>();
            for (ConfiguredClients.Entry client : clients) {
                String stored = storedName(client, before);
                checkListedOnce(client, stored, configured);
                recordName(stored, stored, names);
                recordName(client.name(), stored, names);
                client.apiKeys().forEach(key -> recordKey(client, stored, hashes.of(key), owners, before));
            }
            warnOfPossibleRename(Set.copyOf(before.values()), configured.keySet());
            return names;
        });
    }

    private static String storedName(ConfiguredClients.Entry client, Map<String, String> names) {
        String own = names.get(client.name());
        String oldName = client.renamedFrom();
        if (oldName == null) {
            return own == null ? client.name() : own;
        }
        // A new database has nothing to catch a misspelling with, and nothing that one could harm.
        String stored = names.isEmpty() ? oldName : names.get(oldName);
        String setting = client.prefix() + ".renamed-from";
        if (stored == null) {
            throw new InvalidSettingException(
                    setting, "must be a name that this database knows a client by: one of " + names.keySet());
        }
        InvalidSettingException.check(
                own == null || own.equals(stored),
                setting,
                "cannot merge two clients: this database already knows " + client.name() + " and " + oldName
                        + " as different ones. Rename " + oldName + " to a name that was never used");
        return stored;
    }

    private static void checkListedOnce(
            ConfiguredClients.Entry client, String stored, Map<String, ConfiguredClients.Entry> configured) {
        ConfiguredClients.Entry twin = configured.put(stored, client);
        if (twin != null) {
            throw new InvalidSettingException(
                    client.prefix(),
                    "and " + twin.prefix() + " are one client, before and after a rename. Remove the old name."
                            + " A new client needs a name that was never used");
        }
    }

    private void recordName(String name, String stored, Map<String, String> names) {
        if (names.putIfAbsent(name, stored) == null) {
            jdbc.sql("insert into client_name (name, client) values (?, ?)")
                    .params(name, stored)
                    .update();
        }
    }

    private void recordKey(
            ConfiguredClients.Entry client,
            String stored,
            String hash,
            Map<String, String> owners,
            Map<String, String> names) {
        String owner = owners.get(hash);
        if (owner == null) {
            jdbc.sql("insert into client_key (key_hash, client) values (?, ?)")
                    .params(hash, stored)
                    .update();
        } else if (!owner.equals(stored)) {
            String ownerNames = names.keySet().stream()
                    .filter(name -> owner.equals(names.get(name)))
                    .collect(Collectors.joining(", also named "));
            throw new InvalidSettingException(
                    client.prefix() + ".api-keys",
                    "has a key that belonged to the client " + ownerNames + ", whose repeated requests would be"
                            + " charged again. If that client was renamed, set " + client.prefix() + ".renamed-from="
                            + owner + ". Another client needs another key");
        }
    }

    /** With new keys as well as a new name, a rename looks just like one client leaving and another joining. */
    private static void warnOfPossibleRename(Set<String> known, Set<String> configured) {
        var added = new TreeSet<>(configured);
        added.removeAll(known);
        var missing = new TreeSet<>(known);
        missing.removeAll(configured);
        if (!added.isEmpty() && !missing.isEmpty()) {
            LOG.warn(
                    "The clients {} are new, and do not take over the payments or idempotency keys of {}, which are"
                            + " no longer in the settings",
                    added,
                    missing);
        }
    }

    private Map<String, String> read(String sql) {
        var pairs = new TreeMap<String, String>();
        jdbc.sql(sql).query(row -> {
            pairs.put(row.getString(1), row.getString(2));
        });
        return pairs;
    }
}
