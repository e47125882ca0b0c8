package dev.payonce.operation.store;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import org.hibernate.annotations.Immutable;
import org.jspecify.annotations.Nullable;

@Entity
@Immutable
@Table(name = "timeline")
class TimelineRow {

    @Id
    long id;

    long operationSeq;
    Instant at;

    @Column(columnDefinition = "json")
    String entry;

    @Nullable
    String webhookId;

    @Nullable
    String webhookBody;

    TimelineRow() {}
}
