package dev.payonce.settlement;

import static java.util.Objects.requireNonNull;

import dev.payonce.machine.Status;
import dev.payonce.money.Money;
import dev.payonce.settlement.Entry.Role;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Ties each of a payment's rows to what it is about. A row that names an entry, by our reference or the provider's id, goes
 * to that one. A row that names only the payment goes by its type and amount.
 */
final class Ties {

    private final PaymentBooks books;
    private final Map<Subject, List<Tie>> ties = new LinkedHashMap<>();

    /** What rows can be about. */
    sealed interface Subject {}

    record Known(Entry entry) implements Subject {}

    /** A reference of our form that no operation has. */
    record Unknown(UUID id) implements Subject {}

    /** Refunds or chargebacks of the payment that we have no record of. */
    record Unrecorded(Flow flow) implements Subject {}

    /** {@code named} is false if the row was tied by its amount, and so could be another movement of the same size. */
    record Tie(Line line, boolean named) {}

    private Ties(PaymentBooks books) {
        this.books = books;
    }

    /** Has every entry, also those with no row. */
    static Map<Subject, List<Tie>> of(PaymentBooks books) {
        var all = new Ties(books);
        books.entries().forEach(entry -> all.ties.put(new Known(entry), new ArrayList<>()));
        var unnamed = new ArrayList<Line>();
        for (Line line : books.lines()) {
            Subject subject = all.namedBy(line);
            if (subject == null) {
                unnamed.add(line);
            } else {
                all.add(subject, new Tie(line, true));
            }
        }
        // A second charge's chargeback follows that charge's own row, so it goes last.
        unnamed.sort(Comparator.comparing(all::disputesSecondCharge));
        for (Line line : unnamed) {
            Subject subject = all.disputesSecondCharge(line) ? all.holderOfItsCharge(line) : all.likeliestFor(line);
            all.add(subject, new Tie(line, false));
        }
        books.entries().forEach(all::netRefundsOfDuplicates);
        return all.ties;
    }

    /** Money that was taken twice is given back in the provider's dashboard, by a refund that is none of the payment's. */
    private void netRefundsOfDuplicates(Entry entry) {
        var unrecorded = new Unrecorded(Flow.REFUND);
        List<Tie> refunds = ties.getOrDefault(unrecorded, List.of());
        List<Tie> own = requireNonNull(ties.get(new Known(entry)));
        Money amount = entry.amount();
        if (!refunds.isEmpty() && amount.minor() > 0 && Net.of(own).repeats(amount)) {
            long givenBack = -Net.of(refunds).times(amount);
            if (givenBack > 0 && givenBack < Net.of(own).times(amount)) {
                own.addAll(refunds);
                ties.remove(unrecorded);
            }
        }
    }

    /** That is never recorded as the payment's dispute. It gives a duplicate back, as a refund would. */
    private boolean disputesSecondCharge(Line line) {
        Entry charge = requireNonNull(books.charge());
        return line.flow() == Flow.DISPUTE
                && charge.status() == Status.SUCCEEDED
                && charge.providerId() != null
                && line.paymentProviderId() != null
                && !line.paymentProviderId().equals(charge.providerId());
    }

    private Subject holderOfItsCharge(Line chargeback) {
        return ties.entrySet().stream()
                .filter(subject -> subject.getValue().stream()
                        .map(Tie::line)
                        .anyMatch(line -> line.flow() == Flow.SALE
                                && Objects.equals(line.paymentProviderId(), chargeback.paymentProviderId())))
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse(new Unrecorded(Flow.DISPUTE));
    }

    private void add(Subject subject, Tie tie) {
        ties.computeIfAbsent(subject, key -> new ArrayList<>()).add(tie);
    }

    private @Nullable Subject namedBy(Line line) {
        Entry charge = books.charge();
        UUID named = line.namedId();
        if (named != null && !books.operationIds().contains(named)) {
            return new Unknown(named);
        }
        if (charge == null) {
            return new Unknown(books.paymentId());
        }
        Entry byReference = books.entries().stream()
                .filter(entry -> !entry.isCharge() && entry.id().equals(named) && line.flow() != Flow.DISPUTE)
                .findAny()
                .orElse(null);
        if (byReference != null && (line.flow() == Flow.NONE || fits(byReference, line))) {
            return new Known(byReference);
        }
        // At Stripe, a hold and all its captures have one id.
        String id = line.providerId();
        List<Entry> sameId = books.entries().stream()
                .filter(entry -> id != null && id.equals(entry.providerId()) && !id.equals(charge.providerId()))
                .filter(entry -> line.flow() == Flow.NONE || fits(entry, line))
                .toList();
        if (sameId.size() == 1) {
            return new Known(sameId.get(0));
        }
        // The reference of another kind of operation comes last, since anyone can type it in a dashboard.
        if (byReference != null) {
            return new Known(byReference);
        }
        return line.flow() == Flow.NONE || (line.flow() == Flow.SALE && charge.role() == Role.CHARGE)
                ? new Known(charge)
                : null;
    }

    private Subject likeliestFor(Line line) {
        List<Entry> possible = books.entries().stream()
                .filter(entry -> fits(entry, line) && !hasAnotherId(entry, line))
                .toList();
        Entry best = possible.stream()
                .filter(entry -> Math.abs(entry.amount().minor()) == Math.abs(line.minor()))
                .min(Comparator.comparingInt(entry -> rank(entry, line)))
                .orElse(null);
        if (best != null && (line.flow() != Flow.REFUND || rank(best, line) < 3 || line.minor() > 0)) {
            return new Known(best);
        }
        List<Entry> inEffect = possible.stream().filter(Entry::inEffect).toList();
        List<Entry> candidates = inEffect.isEmpty() ? possible : inEffect;
        if (candidates.size() == 1 && line.flow() != Flow.REFUND) {
            return new Known(candidates.get(0));
        }
        Entry charge = requireNonNull(books.charge());
        // Many reports show our revert of a charge as a refund.
        boolean mayBeRevert = line.flow() == Flow.REFUND && !(charge.inEffect() && charge.status() == Status.SUCCEEDED);
        return line.flow() == Flow.SALE || mayBeRevert ? new Known(charge) : new Unrecorded(line.flow());
    }

    /** The lowest is the entry that this row explains best. */
    private int rank(Entry entry, Line line) {
        long net = ties.getOrDefault(new Known(entry), List.of()).stream()
                .filter(tie -> tie.line().provisional() == line.provisional())
                .mapToLong(tie -> tie.line().minor())
                .sum();
        long after = net + line.minor();
        if (Math.abs(after - entry.expected()) < Math.abs(net - entry.expected())) {
            return 0;
        }
        // It is still open, or has been undone, which a later row will show.
        return after != entry.amount().minor() ? 3 : entry.status().isFinal() ? 2 : 1;
    }

    private static boolean fits(Entry entry, Line line) {
        return switch (line.flow()) {
            case SALE -> entry.role() == Role.CAPTURE;
            case REFUND -> entry.role() == Role.REFUND;
            case DISPUTE -> entry.role() == Role.DISPUTE;
            case NONE -> false;
        };
    }

    /** Only refunds have the same id in every report as in the provider's API. */
    private boolean hasAnotherId(Entry entry, Line line) {
        Entry charge = books.charge();
        String id = line.providerId();
        return entry.role() == Role.REFUND
                && id != null
                && entry.providerId() != null
                && !id.equals(entry.providerId())
                && (charge == null || !id.equals(charge.providerId()));
    }
}
