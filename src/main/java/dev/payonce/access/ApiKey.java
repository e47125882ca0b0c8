package dev.payonce.access;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** An API key as admins see it, without the key itself. */
public record ApiKey(
        String id,

        @Schema(description = "Null for a key from the settings") @Nullable
        String name,

        @Schema(description = "Its last four characters. Null once it has left the settings") @Nullable
        String last4,

        Status status,
        Instant createdAt,
        @Nullable String createdBy,
        @Nullable Instant revokedAt,
        @Nullable String revokedBy) {

    /** Only an active key is accepted. */
    public enum Status {
        @JsonProperty("active")
        ACTIVE,
        /** It, or its client, has left the settings. It would work again if that came back. */
        @JsonProperty("inactive")
        INACTIVE,
        @JsonProperty("revoked")
        REVOKED
    }

    public ApiKeyLabel label() {
        return new ApiKeyLabel(id, name);
    }
}
