package dev.payonce.access;

import io.swagger.v3.oas.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Says which API key is meant, and gives away nothing of it. */
public record ApiKeyLabel(
        String id,

        @Schema(description = "Null for a key from the settings") @Nullable
        String name) {

    @Override
    public String toString() {
        return (name == null ? "From the settings" : name) + " (" + id + ")";
    }
}
