package dev.payonce.gap;

import dev.payonce.audit.AuditContext;
import dev.payonce.audit.AuditLog;
import dev.payonce.database.Text;
import dev.payonce.machine.Kind;
import dev.payonce.machine.ProviderStatus;
import dev.payonce.money.Money;
import dev.payonce.web.Page;
import dev.payonce.web.Problem;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.SimplePropertyRowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Keeps {@link UnknownReference}s. The database counts a lost refund, capture or cancellation in its payment's totals. */
@Component
public final class UnknownReferences {

    /** Per provider, so that another installation on one account cannot crowd out the others. */
    public static final int MAX_OPEN = 50_000;

    public static final List<String> STATES = List.of("open", "adopted", "closed", "dismissed");

    private static final int BATCH = 1000;
    private static final int MAX_TEXT = 255;

    private static final String SELECT =
            "select u.*, webhook_ids[1] as webhook_id, payment_id as payment from unknown_reference u ";

    private static final String CONCLUDE =
            "update unknown_reference set state = ?, closed_at = now(), closed_by = ?, reason = ? where ";

    private final JdbcClient jdbc;
    private final AuditLog auditLog;
    private final ReportedIds reported;
    private final Clock clock;

    /**
     * What one webhook says of an unknown reference.
     *
     * @param replay whether the operation with that reference may take the view as news, if it comes back
     * @param charge with {@code chargeProviderId}: how it names the charge of a refund, capture or cancellation
     * @param details a JSON object to add to {@link UnknownReference#details}
     */
    public record Report(
            String reference,
            UUID operation,
            String provider,
            @Nullable Kind kind,
            @Nullable ProviderStatus view,
            String webhookId,
            boolean replay,
            @Nullable UUID charge,
            @Nullable String chargeProviderId,
            @Nullable String details) {}

    /** What an operator found. */
    public enum Verdict {
        /** It is ours, and has been dealt with. It goes on counting against its payment. */
        CLOSED,
        /** It is another installation's, or moved no money. */
        DISMISSED;

        String action() {
            return this == CLOSED ? "close_reference" : "dismiss_reference";
        }

        String state() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    UnknownReferences(JdbcClient jdbc, AuditLog auditLog, ReportedIds reported, Clock clock) {
        this.jdbc = jdbc;
        this.auditLog = auditLog;
        this.reported = reported;
        this.clock = clock;
    }

    /** False if the provider has {@link #MAX_OPEN} others open. */
    public boolean keep(Report report) {
        ProviderStatus view = report.view();
        Money money = view == null || view.amount() == null || view.amount().minor() <= 0 ? null : view.amount();
        boolean kept = jdbc.sql("""
                        select keep_reference(?, ?, ?, ?::text, ?::text, ?::bigint, ?::text, ?::text, ?::text, ?, ?, ?,
                            ?::uuid, ?::text, ?::jsonb, ?)""")
                .param(report.reference())
                .param(report.operation())
                .param(report.provider())
                .param(Objects.toString(report.kind(), null))
                .param(view == null ? null : view.state().name())
                .param(money == null ? null : money.minor())
                .param(money == null ? null : money.code())
                .param(view == null ? null : Text.fit(view.providerId(), MAX_TEXT))
                .param(view == null ? null : Text.fit(view.code(), MAX_TEXT))
                .param(view != null && view.captured())
                .param(report.webhookId())
                .param(report.replay())
                .param(report.charge())
                .param(Text.fit(report.chargeProviderId(), MAX_TEXT))
                .param(report.details())
                .param(MAX_OPEN)
                .query(Boolean.class)
                .single();
        reported.catchUp();
        return kept;
    }

    /** From here on this instance's {@link Gaps#repeatableAt} knows of it, even if another has only just kept it. */
    public Optional<UnknownReference> find(String reference) {
        var found = select("where reference = ?", Objects.requireNonNull(Text.fit(reference, MAX_TEXT))).stream()
                .findAny();
        found.ifPresent(lost -> reported.add(lost.operationId(), lost.provider(), lost.firstSeenAt()));
        return found;
    }

    /** Whether a lost operation that the provider knows by this id counts against the payment. */
    public boolean counts(UUID payment, String providerId) {
        return jdbc.sql(
                        "select exists (select from unknown_reference where payment_id = ? and provider_id = ? and reserves)")
                .params(payment, providerId.replace('\0', '?'))
                .query(Boolean.class)
                .single();
    }

    public UnknownReference get(String reference) {
        return find(reference).orElseThrow(() -> Problem.notFound("unknown reference"));
    }

    /** Newest first; with no state, the open ones. */
    public Page<UnknownReference> list(@Nullable String state, @Nullable String cursor, int limit) {
        String wanted = state == null || state.isEmpty() ? "open" : state;
        if (!STATES.contains(wanted)) {
            throw Problem.invalid("state", "must be one of " + String.join(", ", STATES));
        }
        var found = select(
                "where state = ? and seq < ? order by seq desc limit ?",
                wanted,
                Page.cursor(cursor, Long.MAX_VALUE),
                limit + 1);
        return Page.of(found, limit, UnknownReference::seq);
    }

    /** By provider. */
    public Map<String, Long> countOpen() {
        var counts = new TreeMap<String, Long>();
        jdbc.sql("select provider, count(*) from unknown_reference where state = 'open' group by provider")
                .query(row -> {
                    counts.put(row.getString(1), row.getLong(2));
                });
        return counts;
    }

    /** A closed one can still be dismissed, which frees its amount. */
    public UnknownReference conclude(String reference, Verdict verdict, AuditContext audit) {
        UnknownReference before = get(reference);
        int changed = auditLog.recordChange(
                audit,
                verdict.action(),
                before.reference(),
                () -> jdbc.sql(CONCLUDE + "reference = ? and state in ('open', 'closed') and state <> ?")
                        .params(
                                verdict.state(),
                                audit.actor(),
                                audit.requiredReason(),
                                before.reference(),
                                verdict.state())
                        .update());
        if (changed == 0) {
            throw Problem.notAllowed("This reference is " + get(reference).state() + " already.");
        }
        return get(reference);
    }

    /** All of a provider's that are open and were last reported before a time, but none that is on a payment of ours. */
    public int concludeAll(String provider, Instant reportedBefore, Verdict verdict, AuditContext audit) {
        if (reportedBefore.isBefore(Instant.EPOCH)
                || reportedBefore.isAfter(clock.instant().plusSeconds(60))) {
            throw Problem.invalid("reported_before", "must be a time in the past");
        }
        if (!countOpen().containsKey(provider)) {
            throw Problem.notFound("provider with open unknown references");
        }
        int total = 0;
        for (int changed = BATCH; changed == BATCH; total += changed) {
            changed = auditLog.recordChange(
                    audit,
                    verdict.action(),
                    provider,
                    () -> jdbc.sql(CONCLUDE + """
                            reference = any(array(
                                select reference from unknown_reference
                                where state = 'open' and provider = ? and payment_id is null and last_seen_at < ?::timestamptz
                                order by seq limit ? for update))""")
                            .params(
                                    verdict.state(),
                                    audit.actor(),
                                    audit.requiredReason(),
                                    provider,
                                    reportedBefore.toString(),
                                    BATCH)
                            .update());
        }
        return total;
    }

    /** The end of the next batch after this {@code seq}; 0 if there is none. */
    public long endOfBatch(long after) {
        return jdbc.sql("""
                        select coalesce(max(seq), 0) from
                            (select seq from unknown_reference where seq > ? and state <> 'adopted' order by seq limit ?) batch""").params(after, 5 * BATCH).query(Long.class).single();
    }

    /** Counts those of a batch whose payment was lost too, and has come back. */
    public void linkToPayments(long after, long last) {
        var waiting = select("""
                where seq > ? and seq <= ? and payment_id is null and state <> 'adopted' and (
                    exists (select from operation where id = u.charge_id)
                    or exists (select from operation where provider_id = u.charge_provider_id))""", after, last);
        for (UnknownReference lost : waiting) {
            jdbc.sql("select link_reference(?)").param(lost.reference()).query().singleRow();
        }
    }

    /** Those of a batch that an operation has by now. */
    public List<UnknownReference> withOperations(long after, long last) {
        return select(
                "where seq > ? and seq <= ? and state <> 'adopted' and exists (select from operation where id = u.operation_id)",
                after,
                last);
    }

    public void markReplayed(UnknownReference lost) {
        jdbc.sql("update unknown_reference set replay = false where reference = ? and webhook_ids[1] = ?")
                .params(lost.reference(), lost.webhookId())
                .update();
    }

    public void markAdopted(UnknownReference lost) {
        jdbc.sql("""
                        update unknown_reference set state = 'adopted', closed_at = coalesce(closed_at, now())
                        where reference = ? and webhook_ids[1] = ?""").params(lost.reference(), lost.webhookId()).update();
    }

    /** Those that count against a payment or were closed by hand stay for good, as payments do. */
    @Scheduled(initialDelay = 60_000, fixedDelay = 60_000)
    void removeOld() {
        jdbc.sql("""
                        delete from unknown_reference where reference = any(array(
                            select reference from unknown_reference
                            where state in ('adopted', 'dismissed') and closed_at < now() - interval '30 days' and not reserves
                            order by closed_at limit ? for update skip locked))""").param(BATCH).update();
    }

    private List<UnknownReference> select(String clauses, Object... params) {
        return jdbc.sql(SELECT + clauses)
                .params(params)
                .query(new SimplePropertyRowMapper<>(UnknownReference.class))
                .list();
    }
}
