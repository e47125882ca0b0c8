package dev.payonce.api;

import static java.util.Objects.requireNonNullElse;

import dev.payonce.access.Client;
import dev.payonce.database.SecretHashes;
import dev.payonce.engine.Engine;
import dev.payonce.machine.Challenge;
import dev.payonce.machine.Kind;
import dev.payonce.operation.store.Filter;
import dev.payonce.operation.store.PaymentSearch;
import dev.payonce.resource.Resource.Payment;
import dev.payonce.web.ApiJson;
import dev.payonce.web.Page;
import dev.payonce.web.Period;
import dev.payonce.web.Texts;
import dev.payonce.web.ValidText;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** A client's payments. */
@RestController
@RequestMapping("/v1/payments")
class PaymentController {

    private final Payments payments;
    private final ClientOperations own;
    private final PaymentSearch search;
    private final Engine engine;
    private final WaitingRoom room;
    private final SecretHashes hashes;

    record CustomerReturn(
            @Schema(description = "The query string that arrived at `return_url`")
            @ValidText(max = 32_768, allowBlank = true)
            @Nullable
            String query,

            @Schema(description = "The result of the provider's browser component") @ProviderJson(maxKiB = 48) @Nullable
            Map<String, Object> details) {

        Challenge.Reply toReply() {
            return new Challenge.Reply(
                    requireNonNullElse(query, ""),
                    details == null || details.isEmpty() ? null : ApiJson.writeSorted(details));
        }

        /** Both can hold a provider's secret, and Spring's debug log prints bodies. */
        @Override
        public String toString() {
            return "CustomerReturn";
        }
    }

    PaymentController(
            Payments payments,
            ClientOperations own,
            PaymentSearch search,
            Engine engine,
            WaitingRoom room,
            SecretHashes hashes) {
        this.payments = payments;
        this.own = own;
        this.search = search;
        this.engine = engine;
        this.room = room;
        this.hashes = hashes;
    }

    @PostMapping
    @Operation(summary = "Take a payment", description = "Waits for a final status or a `next_action`.")
    ResponseEntity<Payment> createPayment(@RequestBody NewPayment body, RequestOptions options) {
        return payments.pay(options, body.toRequest(hashes), body.paymentDetails())
                .toResponse(Payment::forClient);
    }

    @GetMapping("/{id}")
    @Operation(summary = "Read a payment", description = "With `Prefer: wait=N`, answers as soon as it is final.")
    Payment getPayment(@AuthenticationPrincipal Client client, @PathVariable String id, Prefer prefer) {
        return Payment.forClient(own.onceFinal(own.find(client, Kind.CHARGE, id), prefer.maxWait()));
    }

    @GetMapping
    @Operation(summary = "List payments, newest first", description = Period.DESCRIPTION)
    Page<Payment> listPayments(
            @AuthenticationPrincipal Client client,
            @RequestParam @Nullable String status,
            @RequestParam("order_id") @Nullable String orderId,
            @RequestParam("shopper_id") @Nullable String shopperId,
            @RequestParam @Nullable String from,
            @RequestParam @Nullable String to,
            @RequestParam @Nullable String limit,
            @RequestParam @Nullable String cursor) {
        var criteria = new PaymentSearch.Criteria(
                        client.name(),
                        null,
                        PaymentSearch.Criteria.status(status),
                        Texts.exactParameter("order_id", orderId),
                        false,
                        null)
                .during(Period.of(from, to))
                .with(Filter.shopper(shopperId));
        return search.find(criteria, cursor, Page.limit(limit, 20)).map(Payment::forClient);
    }

    @PostMapping("/{id}/return")
    @Operation(
            summary = "Report that the customer is back from a challenge",
            description = "Waits for a final status or a new `next_action`. It is safe to repeat, and needs no key.")
    Payment reportCustomerReturn(
            @AuthenticationPrincipal Client client,
            @PathVariable String id,
            @RequestBody CustomerReturn body,
            Prefer prefer) {
        var before = own.find(client, Kind.CHARGE, id);
        var payment = engine.customerReturned(before, body.toReply());
        return Payment.forClient(room.await(
                payment,
                now -> now.status().isFinal()
                        || (now.state().action() != null
                                && !now.state().action().equals(before.state().action())),
                prefer.maxWait()));
    }
}
