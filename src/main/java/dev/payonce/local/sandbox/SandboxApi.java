package dev.payonce.local.sandbox;

import dev.payonce.local.sandbox.Entry.Kind;
import io.swagger.v3.oas.annotations.Hidden;
import java.util.Locale;
import java.util.Map;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.context.annotation.Profile;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.ModelAttribute;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.node.ObjectNode;

/** The {@code rest} provider protocol, and a view of the books that no scenario distorts. */
@Hidden
@RestController
@Profile("local")
@RequestMapping("/sandbox")
final class SandboxApi {

    private static final int BOOKS_PAGE = 100;

    private final Scenarios scenarios;
    private final Books books;
    private final Statements statements;
    private final Accounts accounts;
    private final String url;

    SandboxApi(
            Scenarios scenarios,
            Books books,
            Statements statements,
            Accounts accounts,
            @Value("${payonce.local.url}") String url) {
        this.scenarios = scenarios;
        this.books = books;
        this.statements = statements;
        this.accounts = accounts;
        this.url = url;
    }

    /** Runs before every handler here. */
    @ModelAttribute(name = "caller", binding = false)
    Caller caller(@RequestHeader(name = HttpHeaders.AUTHORIZATION, defaultValue = "") String authorization) {
        return new Caller(accounts.authorizedBy(authorization).orElseThrow(UnknownKey::new));
    }

    @PostMapping("/charges")
    ResponseEntity<Object> charge(@ModelAttribute Caller caller, @RequestBody String body) throws InterruptedException {
        return send(caller, scenarios.charge(caller.account(), Requests.charge(body)));
    }

    @GetMapping("/{collection:charges|operations}/{reference}")
    ResponseEntity<Object> lookUp(
            @ModelAttribute Caller caller, @PathVariable String collection, @PathVariable String reference)
            throws InterruptedException {
        return send(caller, scenarios.lookUp(Requests.reference(reference), collection.equals("charges")));
    }

    @PostMapping("/charges/{reference}/revert")
    ResponseEntity<Object> revert(@ModelAttribute Caller caller, @PathVariable String reference)
            throws InterruptedException {
        return send(caller, scenarios.revert(caller.account(), Requests.reference(reference)));
    }

    @PostMapping("/charges/{reference}/complete")
    ResponseEntity<Object> complete(
            @ModelAttribute Caller caller, @PathVariable String reference, @RequestBody String body)
            throws InterruptedException {
        return send(caller, scenarios.complete(Requests.reference(reference), Requests.approval(body)));
    }

    @PostMapping("/payment-methods/detach")
    ResponseEntity<Object> detach(@ModelAttribute Caller caller, @RequestBody String body) {
        books.findSaved(caller.account(), Requests.paymentMethod(body)).ifPresent(books::detach);
        return ResponseEntity.noContent().build();
    }

    @PostMapping("/charges/{reference}/{kind:refund|capture|cancellation}s")
    ResponseEntity<Object> operate(
            @ModelAttribute Caller caller,
            @PathVariable String reference,
            @PathVariable String kind,
            @RequestBody String body)
            throws InterruptedException {
        Kind wanted = Kind.valueOf(kind.toUpperCase(Locale.ROOT));
        return send(caller, scenarios.operate(Requests.reference(reference), wanted, Requests.operation(body)));
    }

    @GetMapping("/books")
    Map<String, Object> books(@RequestParam(defaultValue = "") String q) {
        return Map.of(
                "data",
                books.charges(q.replace("\0", ""), BOOKS_PAGE).stream()
                        .map(books::balance)
                        .map(this::line)
                        .toList());
    }

    @GetMapping("/report")
    ResponseEntity<String> report(@ModelAttribute Caller caller) {
        return ResponseEntity.ok()
                .header(HttpHeaders.CONTENT_TYPE, "text/csv")
                .body(statements.report(caller.account()));
    }

    private ObjectNode line(Books.Balance balance) {
        Entry charge = balance.charge();
        ObjectNode line = charge.view(url)
                .put("account", charge.account())
                .put(
                        "payment_method",
                        charge.token() == null ? null : charge.token().wireName())
                .put("description", charge.description())
                .put("paid", balance.paid())
                .put("held", balance.held())
                .put("detached", charge.detached())
                .put("requests", charge.requests())
                .put("reverts", charge.reverts());
        var operations = line.putArray("operations");
        for (Entry operation : balance.operations()) {
            operations.add(operation
                    .view(url)
                    .put("kind", operation.kind().name().toLowerCase(Locale.ROOT))
                    .put("requests", operation.requests()));
        }
        return line;
    }

    private ResponseEntity<Object> send(Caller caller, Reply reply) throws InterruptedException {
        if (reply instanceof Reply.Shown shown) {
            return ResponseEntity.ok(shown.entry().view(url));
        }
        if (reply instanceof Reply.Refused refused) {
            return ResponseEntity.status(refused.status()).body(Map.of("code", refused.code()));
        }
        if (reply instanceof Reply.Throttled throttled) {
            return ResponseEntity.status(HttpStatus.TOO_MANY_REQUESTS)
                    .header(HttpHeaders.RETRY_AFTER, Integer.toString(throttled.seconds()))
                    .body(Map.of("code", "rate_limited"));
        }
        Thread.sleep(
                accounts.settings(caller.account()).timeout().plusSeconds(1).toMillis());
        return ResponseEntity.status(HttpStatus.GATEWAY_TIMEOUT).build();
    }

    @ExceptionHandler
    ResponseEntity<Object> invalid(Requests.Invalid e) {
        return ResponseEntity.badRequest()
                .body(Map.of("code", "invalid_request", "message", String.valueOf(e.getMessage())));
    }

    @ExceptionHandler(UnknownKey.class)
    ResponseEntity<Object> unknownKey() {
        return ResponseEntity.status(HttpStatus.UNAUTHORIZED).body(Map.of("code", "unknown_api_key"));
    }

    /** The account whose API key came with the call. */
    record Caller(String account) {}

    private static final class UnknownKey extends RuntimeException {}
}
