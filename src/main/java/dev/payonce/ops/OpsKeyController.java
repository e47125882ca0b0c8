package dev.payonce.ops;

import dev.payonce.access.ApiKey;
import dev.payonce.access.ApiKeys;
import dev.payonce.audit.AuditContext;
import dev.payonce.web.ValidText;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.NotNull;
import java.security.Principal;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** Clients' API keys. */
@RestController
@RequestMapping("/v1/ops/clients/{client}/keys")
class OpsKeyController {

    private final ApiKeys keys;

    record ApiKeyRequest(
            @Schema(example = "billing") @NotNull @ValidText(max = ApiKeys.MAX_NAME)
            String name,

            @ValidText(max = AuditContext.MAX_REASON, allowBlank = true) @Nullable
            String reason) {}

    record RevocationRequest(
            @Schema(example = "It was found in a log") @NotNull @ValidText(max = AuditContext.MAX_REASON)
            String reason) {}

    OpsKeyController(ApiKeys keys) {
        this.keys = keys;
    }

    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    @Operation(summary = "Make an API key, which is shown once")
    ApiKeys.NewApiKey createApiKey(@PathVariable String client, @RequestBody ApiKeyRequest body, Principal operator) {
        return keys.make(client, body.name(), new AuditContext(operator.getName(), body.reason()));
    }

    @GetMapping
    @Operation(summary = "List a client's API keys, with those from the settings")
    Listing<ApiKey> listApiKeys(@PathVariable String client) {
        return new Listing<>(keys.list(client));
    }

    @PostMapping("/{keyId}/revoke")
    @Operation(summary = "Revoke an API key, on every instance within 2 s")
    ApiKey revokeApiKey(
            @PathVariable String client,
            @PathVariable String keyId,
            @RequestBody RevocationRequest body,
            Principal operator) {
        return keys.revoke(client, keyId, new AuditContext(operator.getName(), body.reason()));
    }
}
