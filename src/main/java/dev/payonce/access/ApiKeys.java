package dev.payonce.access;

import dev.payonce.audit.AuditContext;
import dev.payonce.audit.AuditLog;
import dev.payonce.database.SecretHashes;
import dev.payonce.web.Problem;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.security.crypto.keygen.BytesKeyGenerator;
import org.springframework.security.crypto.keygen.KeyGenerators;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionOperations;

/** Makes, lists and revokes clients' API keys. A client is given by any name that it has had. Errors are {@link Problem}s. */
@Component
public final class ApiKeys {

    public static final int MAX_NAME = 64;

    static final int MAX_PER_CLIENT = 100;

    private static final Logger LOG = LoggerFactory.getLogger(ApiKeys.class);
    private static final BytesKeyGenerator RANDOM = KeyGenerators.secureRandom(24);
    private static final Pattern NAME = Pattern.compile("[^\\p{C}]{1," + MAX_NAME + "}");

    private final KeyRows rows;
    private final KeyRing ring;
    private final Clients clients;
    private final SecretHashes hashes;
    private final AuditLog auditLog;
    private final TransactionOperations transactions;

    /** The only place where a key that Payonce made is ever seen. */
    public record NewApiKey(
            String id,
            String name,

            @Schema(description = "Shown only this once") String key) {

        @Override
        public String toString() {
            return id;
        }
    }

    ApiKeys(
            KeyRows rows,
            KeyRing ring,
            Clients clients,
            SecretHashes hashes,
            AuditLog auditLog,
            TransactionOperations transactions) {
        this.rows = rows;
        this.ring = ring;
        this.clients = clients;
        this.hashes = hashes;
        this.auditLog = auditLog;
        this.transactions = transactions;
    }

    public NewApiKey make(String clientName, String givenName, AuditContext audit) {
        String client = clients.find(clientName)
                .orElseThrow(() -> Problem.notFound("client"))
                .name();
        String name = givenName.strip();
        if (!NAME.matcher(name).matches()) {
            throw Problem.invalid("name", "must be 1 to " + MAX_NAME + " visible characters on one line");
        }
        requireRoomFor(client);
        String key = "payonce_" + HexFormat.of().formatHex(RANDOM.generateKey());
        KeyRow made = transactions.execute(status -> {
            KeyRow row = rows.add(hashes.of(key), client, name, KeyRing.last4(key), audit.actor())
                    .orElseThrow(ApiKeys::nameTaken);
            auditLog.record(audit, "make_key", client, row.label().toString());
            return row;
        });
        ring.learn(made);
        return new NewApiKey(made.label().id(), name, key);
    }

    /** Also for a client that has left the settings, whose keys would come back with it. */
    public List<ApiKey> list(String client) {
        return rowsOf(client).stream().map(this::shown).toList();
    }

    public ApiKey find(String client, String id) {
        return shown(row(client, id));
    }

    /** For good. Revoking a key again changes nothing. */
    public ApiKey revoke(String client, String id, AuditContext audit) {
        audit.requiredReason();
        KeyRow key = row(client, id);
        KeyRow revoked = transactions.execute(status -> {
            rows.revoke(key, audit.actor())
                    .ifPresent(row -> auditLog.record(
                            audit, "revoke_key", row.client(), row.label().toString()));
            return row(client, id);
        });
        ring.learn(revoked);
        // The log outlives a restore.
        LOG.info("The API key {} of {} is revoked", id, revoked.client());
        return shown(revoked);
    }

    /** Names are unique, so a repeated request cannot leave behind a second key that nobody knows of. */
    private static Problem nameTaken() {
        return Problem.notAllowed("The client already has a key of this name, which cannot be shown again."
                + " Choose another name, or revoke that key first.");
    }

    private void requireRoomFor(String client) {
        if (rows.of(client).stream()
                        .filter(key -> key.name() != null && !key.isRevoked())
                        .count()
                >= MAX_PER_CLIENT) {
            throw Problem.notAllowed("The client already has " + MAX_PER_CLIENT + " keys. Revoke one first.");
        }
    }

    private List<KeyRow> rowsOf(String client) {
        if (!clients.everKnown().contains(clients.storedName(client))) {
            throw Problem.notFound("client");
        }
        return rows.of(clients.storedName(client));
    }

    private KeyRow row(String client, String id) {
        return rowsOf(client).stream()
                .filter(key -> key.label().id().equals(id))
                .findFirst()
                .orElseThrow(() -> Problem.notFound("key"));
    }

    private ApiKey shown(KeyRow key) {
        ApiKey.Status status = key.isRevoked()
                ? ApiKey.Status.REVOKED
                : ring.accountOpenedBy(key) == null ? ApiKey.Status.INACTIVE : ApiKey.Status.ACTIVE;
        return new ApiKey(
                key.label().id(),
                key.name(),
                ring.last4(key),
                status,
                key.createdAt(),
                key.createdBy(),
                key.revokedAt(),
                key.revokedBy());
    }
}
