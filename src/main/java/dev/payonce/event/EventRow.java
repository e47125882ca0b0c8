package dev.payonce.event;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import org.hibernate.annotations.Immutable;
import org.jspecify.annotations.Nullable;

@Entity
@Immutable
@Table(name = "event")
class EventRow {

    @Id
    long seq;

    String id;
    String client;
    String type;
    String delivery;
    int attempts;
    Instant createdAt;

    @Nullable
    String lastError;

    EventRow() {}
}
