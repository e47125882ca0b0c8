package dev.payonce.api;

import dev.payonce.access.Client;
import dev.payonce.database.SecretHashes;
import dev.payonce.machine.Routing;
import dev.payonce.machine.Terms;
import dev.payonce.web.RequestBinder;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.parameters.RequestBody;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

/** Tells a client where a payment would go, such as to show the right provider's card form. */
@RestController
class RoutePreviewController {

    private final Payments payments;
    private final RequestBinder binder;
    private final SecretHashes hashes;

    record RoutePreview(
            @Schema(description = "Null if no rule applies") @Nullable
            String rule,

            @Schema(description = "Best first") List<String> providers) {}

    RoutePreviewController(Payments payments, RequestBinder binder, SecretHashes hashes) {
        this.payments = payments;
        this.binder = binder;
        this.hashes = hashes;
    }

    @PostMapping("/v1/route-previews")
    @Operation(
            summary = "See where a payment would be routed",
            description = "With nothing to charge, every provider is a candidate. It stores nothing, and needs no key.",
            requestBody =
                    @RequestBody(
                            required = true,
                            content =
                                    @Content(
                                            mediaType = "application/json",
                                            schema = @Schema(implementation = NewPayment.class))))
    RoutePreview previewRoute(@AuthenticationPrincipal Client client, HttpServletRequest request) throws IOException {
        NewPayment body = binder.bindWaiving(ValidPayment.NOTHING_TO_CHARGE, request, NewPayment.class);
        Terms terms = payments.preview(client, body.toRequest(hashes), body.paymentDetails());
        Routing routing = terms.routing();
        return new RoutePreview(routing == null ? null : routing.rule(), terms.route());
    }
}
