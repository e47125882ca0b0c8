package dev.payonce.ops;

import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import org.hibernate.annotations.Immutable;
import org.jspecify.annotations.Nullable;

@Entity
@Immutable
@Table(name = "intervention")
class InterventionRow {

    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    long id;

    Instant at;
    String actor;
    String action;
    String subject;

    @Nullable
    String eventId;

    @Nullable
    Integer events;

    @Nullable
    String reason;

    InterventionRow() {}

    InterventionRow(Intervention done) {
        this.at = done.at();
        this.actor = done.actor();
        this.action = done.action();
        this.subject = done.subject();
        this.eventId = done.eventId();
        this.events = done.events();
        this.reason = done.reason();
    }

    Intervention read() {
        return new Intervention(at, actor, action, subject, eventId, events, reason);
    }
}
