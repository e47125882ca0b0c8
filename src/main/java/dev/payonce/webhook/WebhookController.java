package dev.payonce.webhook;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.payonce.database.Text;
import dev.payonce.machine.Kind;
import dev.payonce.machine.Status;
import dev.payonce.operation.Operation;
import dev.payonce.operation.OperationId;
import dev.payonce.operation.store.Operations;
import dev.payonce.provider.guard.Provider;
import dev.payonce.provider.guard.Providers;
import dev.payonce.provider.spi.Fact;
import dev.payonce.provider.spi.WebhookException;
import dev.payonce.report.FetchQueue;
import dev.payonce.web.Page;
import dev.payonce.web.Problem;
import io.swagger.v3.oas.annotations.Hidden;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.http.server.ServletServerHttpRequest;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

/** Takes in providers' webhooks. One is acknowledged only once it is stored, or known to be of no use. */
@RestController
@Hidden
class WebhookController {

    private static final int MAX_KEPT_BODY = 64 * 1024;

    private final Providers providers;
    private final Operations operations;
    private final MatchedFacts facts;
    private final LostOperations lost;
    private final FetchQueue reports;

    WebhookController(
            Providers providers, Operations operations, MatchedFacts facts, LostOperations lost, FetchQueue reports) {
        this.reports = reports;
        this.providers = providers;
        this.operations = operations;
        this.facts = facts;
        this.lost = lost;
    }

    @PostMapping("/v1/webhooks/{name}")
    ResponseEntity<String> receive(@PathVariable String name, HttpServletRequest request) throws IOException {
        Provider provider = providers.find(name).orElseThrow(() -> Problem.notFound("provider"));
        String body = new String(request.getInputStream().readAllBytes(), UTF_8);
        try {
            for (Fact fact : provider.webhook(new ServletServerHttpRequest(request).getHeaders(), body)) {
                take(name, fact, requireNonNull(Text.fit(provider.redact(body), MAX_KEPT_BODY)));
            }
            reports.addAnnounced(provider, body);
        } catch (WebhookException e) {
            String why = String.valueOf(e.getMessage());
            throw e.isForged()
                    ? new Problem(HttpStatus.UNAUTHORIZED, "invalid_signature", why)
                    : new Problem(HttpStatus.BAD_REQUEST, "unreadable_webhook", why);
        }
        // Some providers look for this body; the others accept any.
        return ResponseEntity.ok().contentType(MediaType.TEXT_PLAIN).body("[accepted]");
    }

    /** Tries a fact's meanings in turn, until one is about an operation that we have. */
    private void take(String provider, Fact fact, String body) {
        var unmatched = new ArrayList<Fact>();
        for (Fact meaning = fact; meaning != null; meaning = meaning.otherwise()) {
            Operation subject = find(provider, meaning.subject()).orElse(null);
            if (meaning.subject() instanceof Fact.MadeOutside made) {
                unmatched.add(LostOperations.namingKind(meaning, made));
            }
            if (subject != null) {
                // A lost refund of ours is no news of its payment, nor a lost capture of another capture.
                boolean byPayment = subject.id().kind() == Kind.CHARGE
                        || meaning.subject() instanceof Fact.LatestOn
                        || meaning.subject() instanceof Fact.OnlyOn;
                if (!byPayment
                        || !lost.keep(provider, unmatched, subject.origin().paymentId())) {
                    facts.take(subject, provider, lost.unlessLost(provider, unmatched, meaning), body);
                }
                return;
            }
            unmatched.add(
                    meaning.subject() instanceof Fact.OnCharge on
                            ? new Fact(meaning.id(), on.charge(), meaning.news())
                            : meaning);
        }
        lost.keep(provider, unmatched, null);
    }

    private Optional<Operation> find(String provider, Fact.Subject subject) {
        if (subject instanceof Fact.OnCharge on) {
            return find(provider, on.charge());
        }
        if (subject instanceof Fact.ByReference by) {
            return OperationId.inReference(by.reference())
                    .flatMap(operations::find)
                    .filter(row -> (row.id().kind() == Kind.CHARGE) == by.isCharge())
                    .filter(row -> by.kind() == null || by.kind() == row.id().kind())
                    .filter(row -> row.state().terms().route().contains(provider))
                    .filter(row -> row.id().referenceAt(provider).equals(by.reference()));
        }
        if (subject instanceof Fact.ByProviderId by) {
            return operations.withProviderId(by.providerId()).stream()
                    .filter(row -> row.id().kind() == by.kind()
                            && row.state().provider().equals(provider))
                    .findAny();
        }
        if (subject instanceof Fact.OnlyOn only) {
            List<Operation> alike = followUps(provider, only.charge(), only.kind())
                    .filter(row -> row.state().terms().amount().equals(only.amount()))
                    .filter(row -> row.status() != Status.FAILED
                            || row.state().attempt().acknowledged())
                    .toList();
            return alike.size() == 1 ? Optional.of(alike.get(0)) : Optional.empty();
        }
        var latest = (Fact.LatestOn) subject;
        return followUps(provider, latest.charge(), latest.kind())
                .filter(row -> !latest.live() || row.state().reservesItsAmount())
                .findFirst();
    }

    /** Newest first. */
    private Stream<Operation> followUps(String provider, Fact.Subject charge, Kind kind) {
        return find(provider, charge).stream()
                .flatMap(payment -> operations.followUps(payment.id(), kind, null, Page.MAX_LIMIT).data().stream())
                .filter(row -> !row.state().terms().isWithdrawalRequest());
    }
}
