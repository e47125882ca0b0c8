package dev.payonce.local.sandbox;

import dev.payonce.local.sandbox.Entry.Kind;
import dev.payonce.local.sandbox.Entry.Status;
import java.util.Optional;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.context.annotation.Profile;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/** What the sandbox does for each token. Its books are always right; only its answers misbehave. */
@Component
@Profile("local")
class Scenarios {

    private final Books books;
    private final int revertsInRound;

    Scenarios(Books books, @Value("${payonce.providers.sandbox.revert.retries}") int revertRetries) {
        this.books = books;
        this.revertsInRound = 1 + revertRetries;
    }

    @Transactional
    public Reply charge(String account, Requests.Charge request) {
        Token token = Token.named(request.paymentMethod()).orElse(null);
        if (token == null) {
            return new Reply.Refused(422, "unknown_sandbox_token");
        }
        books.lock(request.reference());
        Entry known = books.find(request.reference()).orElseGet(() -> books.addCharge(account, request, token));
        if (known.kind() != Kind.CHARGE) {
            return new Reply.Refused(422, "reference_in_use");
        }
        Entry charge = books.countRequest(known);
        boolean first = charge.requests() == 1;
        if (charge.status() == Status.TURNED_AWAY) {
            if (token == Token.TOK_DOWN) {
                // A 5xx would leave doubt. Short of closing its port, this is how a provider says that it did nothing.
                return new Reply.Refused(429, "unavailable");
            }
            if (token == Token.TOK_RATE_LIMITED && first) {
                return new Reply.Throttled(1);
            }
            charge = execute(charge, token, request.customerPresent());
        }
        return charge.isUnreachable() || (token == Token.TOK_FLAKY && first) ? Reply.LOST : new Reply.Shown(charge);
    }

    private Entry execute(Entry charge, Token token, boolean customerPresent) {
        return switch (token) {
            case TOK_DECLINE -> books.set(charge, Status.DECLINED, "insufficient_funds");
            case TOK_PENDING, TOK_PENDING_SILENT -> books.planChange(books.set(charge, Status.PENDING, null));
            case TOK_3DS ->
                customerPresent
                        ? books.set(charge, Status.PENDING, null)
                        : books.set(charge, Status.DECLINED, "authentication_required");
            default -> books.set(charge, Status.SUCCEEDED, null);
        };
    }

    public Reply lookUp(String reference, boolean isCharge) {
        return received(reference, isCharge)
                .map(entry -> entry.isUnreachable() ? Reply.BROKEN : new Reply.Shown(entry))
                .orElse(Reply.NOT_FOUND);
    }

    @Transactional
    public Reply revert(String account, String reference) {
        books.lock(reference);
        Entry known = books.find(reference).orElseGet(() -> books.addFence(account, reference));
        if (known.kind() != Kind.CHARGE || !books.balance(known).operations().isEmpty()) {
            return new Reply.Refused(422, "not_revertible");
        }
        Entry charge = books.countRevert(known);
        if (charge.token() == Token.TOK_REVERT_FAILS && charge.reverts() <= revertsInRound) {
            return Reply.BROKEN;
        }
        return new Reply.Shown(charge.status() == Status.DECLINED ? charge : books.set(charge, Status.REVERTED, null));
    }

    @Transactional
    public Reply operate(String chargeReference, Kind kind, Requests.Operation request) {
        books.lock(chargeReference);
        Entry charge = received(chargeReference, true).orElse(null);
        if (charge == null) {
            return Reply.NOT_FOUND;
        }
        Entry operation = books.find(request.reference()).orElse(null);
        if (operation == null) {
            Books.Balance balance = books.balance(charge);
            if (request.amount() > (kind == Kind.REFUND ? balance.paid() : balance.held())) {
                return new Reply.Refused(422, "amount_too_large");
            }
            operation = books.addOperation(charge, kind, request);
            boolean firstRefund =
                    kind == Kind.REFUND && balance.operations().stream().noneMatch(other -> other.kind() == kind);
            if (firstRefund && charge.token() == Token.TOK_REFUND_FAILS_LATE) {
                books.planChange(operation);
            }
        } else if (operation.kind() != kind || !operation.charge().equals(chargeReference)) {
            return new Reply.Refused(422, "reference_in_use");
        }
        Entry counted = books.countRequest(operation);
        return kind == Kind.REFUND && charge.token() == Token.TOK_REFUND_TIMEOUT
                ? Reply.LOST
                : new Reply.Shown(counted);
    }

    /** The customer's answer to a challenge. Only the first one counts. */
    @Transactional
    public void answer(Entry challenge, boolean approved) {
        if (isUnchanged(challenge) && challenge.awaitsCustomer()) {
            books.queueWebhook(
                    approved
                            ? books.set(challenge, Status.SUCCEEDED, null)
                            : books.set(challenge, Status.DECLINED, "authentication_failed"));
        }
    }

    /** Makes a planned change: a pending charge succeeds, or a refund bounces. */
    @Transactional
    public void change(Entry due) {
        if (!isUnchanged(due)) {
            return;
        }
        if (due.kind() == Kind.CHARGE) {
            books.set(due, Status.SUCCEEDED, null);
        } else {
            books.set(due, Status.DECLINED, "account_closed");
        }
        if (due.token() != Token.TOK_PENDING_SILENT) {
            books.queueWebhook(due);
        }
    }

    private boolean isUnchanged(Entry entry) {
        books.lock(entry.charge());
        return books.find(entry.reference()).orElseThrow().status() == entry.status();
    }

    private Optional<Entry> received(String reference, boolean isCharge) {
        return books.find(reference)
                .filter(entry -> entry.status() != Status.TURNED_AWAY && (entry.kind() == Kind.CHARGE) == isCharge);
    }
}
