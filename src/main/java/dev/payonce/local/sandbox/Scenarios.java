package dev.payonce.local.sandbox;

import static java.util.Objects.requireNonNull;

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
        books.lock(request.reference());
        Entry known =
                books.find(request.reference()).or(() -> open(account, request)).orElse(null);
        if (known == null) {
            return new Reply.Refused(422, "unknown_sandbox_token");
        }
        if (known.kind() != Kind.CHARGE) {
            return new Reply.Refused(422, "reference_in_use");
        }
        Entry charge = books.countRequest(known);
        Token token = charge.token();
        boolean first = charge.requests() == 1;
        if (token != null && charge.status() == Status.TURNED_AWAY) {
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

    /** A saved token behaves as the one that it was made from, but that its owner has been authenticated. */
    private Optional<Entry> open(String account, Requests.Charge request) {
        return Token.named(request.paymentMethod())
                .map(token -> books.addCharge(account, request, token, null))
                .or(() -> books.findSaved(account, request.paymentMethod()).map(saver -> {
                    Token token = requireNonNull(saver.token());
                    boolean challenged = token == Token.TOK_3DS || token == Token.TOK_3DS_NATIVE;
                    return books.addCharge(account, request, challenged ? Token.TOK_OK : token, saver.id());
                }));
    }

    private Entry execute(Entry charge, Token token, boolean customerPresent) {
        return switch (token) {
            case TOK_DECLINE -> books.set(charge, Status.DECLINED, "insufficient_funds");
            case TOK_STOLEN -> books.set(charge, Status.DECLINED, "43");
            case TOK_ISSUER_UNAVAILABLE -> books.set(charge, Status.DECLINED, "91");
            case TOK_RENEWAL_DECLINED_ONCE ->
                charge.renews() != null && books.renewalsOf(charge.renews()) == 1
                        ? books.set(charge, Status.DECLINED, "51")
                        : books.set(charge, Status.SUCCEEDED, null);
            case TOK_PENDING, TOK_PENDING_SILENT, TOK_VOUCHER ->
                books.planChange(books.set(charge, Status.PENDING, null));
            case TOK_DASHBOARD_REFUND, TOK_CHARGEBACK -> books.planChange(books.set(charge, Status.SUCCEEDED, null));
            case TOK_3DS, TOK_3DS_NATIVE ->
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
            if (!request.isFinal() && !(kind == Kind.CAPTURE && charge.leavesRest())) {
                return new Reply.Refused(422, "single_capture_only");
            }
            operation = books.addOperation(charge, kind, request);
            boolean firstRefund =
                    kind == Kind.REFUND && balance.operations().stream().noneMatch(other -> other.kind() == kind);
            if (firstRefund && charge.token() == Token.TOK_REFUND_FAILS_LATE) {
                books.planChange(operation);
            }
            if (kind == Kind.CAPTURE && requireNonNull(charge.token()).movesMoneyLater()) {
                books.planChange(charge);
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

    @Transactional
    public Reply complete(String reference, boolean approved) {
        received(reference, true).ifPresent(charge -> answer(charge, approved));
        return lookUp(reference, true);
    }

    /** Makes a planned change: a pending charge succeeds, a refund bounces, or money goes back unasked. */
    @Transactional
    public void change(Entry due) {
        if (!isUnchanged(due)) {
            return;
        }
        if (due.kind() == Kind.CHARGE && requireNonNull(due.token()).movesMoneyLater()) {
            giveBackUnasked(books.set(due, due.status(), null));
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

    /** Once: a chargeback of all that the customer has paid, or a refund of a quarter of it. */
    private void giveBackUnasked(Entry charge) {
        String reference = Entry.OUTSIDE_PREFIX + charge.reference();
        long paid = books.balance(charge).paid();
        if (paid > 0 && books.find(reference).isEmpty()) {
            boolean disputed = charge.token() == Token.TOK_CHARGEBACK;
            var operation = new Requests.Operation(reference, disputed ? paid : (paid + 3) / 4, true);
            books.queueWebhook(books.addOperation(charge, disputed ? Kind.CHARGEBACK : Kind.REFUND, operation));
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
