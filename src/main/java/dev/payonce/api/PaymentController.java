package dev.payonce.api;

import static java.util.Objects.requireNonNullElse;

import dev.payonce.access.Client;
import dev.payonce.engine.Engine;
import dev.payonce.machine.Kind;
import dev.payonce.operation.Operation;
import dev.payonce.operation.store.PaymentSearch;
import dev.payonce.resource.Resource;
import dev.payonce.web.Members;
import dev.payonce.web.Page;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/v1/payments")
class PaymentController {

    private static final int MAX_RETURN_QUERY = 32_768;

    private final Payments payments;
    private final ClientOperations lookups;
    private final PaymentSearch search;
    private final Engine engine;
    private final WaitingRoom room;

    PaymentController(
            Payments payments, ClientOperations lookups, PaymentSearch search, Engine engine, WaitingRoom room) {
        this.payments = payments;
        this.lookups = lookups;
        this.search = search;
        this.engine = engine;
        this.room = room;
    }

    @PostMapping
    void pay(@AuthenticationPrincipal Client client, HttpServletRequest request, HttpServletResponse response)
            throws IOException {
        Members body = Members.of(request);
        payments.pay(RequestOptions.of(client, request, room.defaultWait()), PaymentRequests.read(body))
                .writeTo(response);
    }

    @GetMapping("/{id}")
    Resource.Payment read(@AuthenticationPrincipal Client client, @PathVariable String id, HttpServletRequest request) {
        Duration wait = Prefer.of(request, Duration.ZERO).patience();
        return Resource.Payment.of(lookups.onceFinal(lookups.find(client, Kind.CHARGE, id), wait));
    }

    @GetMapping
    Page<Resource.Payment> list(
            @AuthenticationPrincipal Client client,
            @RequestParam @Nullable String status,
            @RequestParam("order_id") @Nullable String orderId,
            @RequestParam @Nullable String limit,
            @RequestParam @Nullable String cursor) {
        var criteria = new PaymentSearch.Criteria(
                client.name(),
                null,
                PaymentSearch.Criteria.status(status),
                PaymentSearch.Criteria.text("order_id", orderId),
                false,
                null);
        return search.find(criteria, cursor, Page.limit(limit, 20)).map(Resource.Payment::of);
    }

    /** Safe to repeat as it is, so it needs no key. */
    @PostMapping("/{id}/return")
    Resource.Payment customerReturned(
            @AuthenticationPrincipal Client client, @PathVariable String id, HttpServletRequest request)
            throws IOException {
        Members body = Members.of(request);
        String query = requireNonNullElse(body.text("query", MAX_RETURN_QUERY), "");
        body.finish();
        Duration wait = Prefer.of(request, room.defaultWait()).patience();
        Operation row = engine.customerReturned(lookups.find(client, Kind.CHARGE, id), query);
        return Resource.Payment.of(lookups.onceFinal(row, wait));
    }
}
