package dev.payonce.api;

import dev.payonce.access.Client;
import dev.payonce.machine.Kind;
import dev.payonce.operation.Operation;
import dev.payonce.operation.OperationId;
import dev.payonce.operation.store.Operations;
import dev.payonce.resource.Resource;
import dev.payonce.web.Members;
import dev.payonce.web.Page;
import dev.payonce.web.Problem;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Duration;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/v1/payments/{id}/{kinds:refunds|captures|cancellations}")
class FollowUpController {

    private final FollowUps followUps;
    private final ClientOperations lookups;
    private final Operations operations;
    private final WaitingRoom room;

    FollowUpController(FollowUps followUps, ClientOperations lookups, Operations operations, WaitingRoom room) {
        this.followUps = followUps;
        this.lookups = lookups;
        this.operations = operations;
        this.room = room;
    }

    @PostMapping
    void submit(
            @AuthenticationPrincipal Client client,
            @PathVariable String id,
            @PathVariable String kinds,
            HttpServletRequest request,
            HttpServletResponse response)
            throws IOException {
        Kind kind = kind(kinds);
        Members body = Members.of(request);
        RequestOptions options = RequestOptions.of(client, request, room.defaultWait());
        Long amount = kind == Kind.CANCELLATION ? null : PaymentRequests.amount(body);
        body.finish();
        followUps
                .submit(options, kind, lookups.find(client, Kind.CHARGE, id), amount)
                .writeTo(response);
    }

    @GetMapping
    Page<Resource.FollowUp> list(
            @AuthenticationPrincipal Client client,
            @PathVariable String id,
            @PathVariable String kinds,
            @RequestParam @Nullable String limit,
            @RequestParam @Nullable String cursor) {
        OperationId payment = lookups.find(client, Kind.CHARGE, id).id();
        return operations
                .followUps(payment, kind(kinds), cursor, Page.limit(limit, Page.MAX_LIMIT))
                .map(Resource.FollowUp::of);
    }

    @GetMapping("/{followUpId}")
    Resource.FollowUp read(
            @AuthenticationPrincipal Client client,
            @PathVariable String id,
            @PathVariable String kinds,
            @PathVariable String followUpId,
            HttpServletRequest request) {
        Operation row = lookups.find(client, kind(kinds), followUpId);
        if (!row.origin().paymentId().toString().equals(id)) {
            throw Problem.notFound("payment");
        }
        return Resource.FollowUp.of(
                lookups.onceFinal(row, Prefer.of(request, Duration.ZERO).patience()));
    }

    private static Kind kind(String plural) {
        return Kind.valueOf(plural.substring(0, plural.length() - 1).toUpperCase(Locale.ROOT));
    }
}
