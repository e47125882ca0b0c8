package dev.payonce.console;

import static java.time.ZoneOffset.UTC;
import static java.util.Objects.requireNonNullElse;

import dev.payonce.access.Clients;
import dev.payonce.approval.ApprovalQuery;
import dev.payonce.approval.ApprovalReport;
import dev.payonce.approval.ApprovalReport.ApprovalRow;
import dev.payonce.approval.Approvals;
import dev.payonce.approval.Dimension;
import dev.payonce.provider.guard.Provider;
import dev.payonce.provider.guard.Providers;
import dev.payonce.web.Period;
import dev.payonce.web.Problem;
import dev.payonce.web.Texts;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.ModelAttribute;

/** Volume, approval rate, and why the rest was not approved. */
@Controller
final class ApprovalsPage {

    private static final List<Integer> SPANS = List.of(1, 7, 30, 365);
    private static final int DEFAULT_DAYS = 30;
    private static final int MOST_DAYS = 366;
    private static final int MOST_DAYS_BY_HOUR = 2;
    private static final Duration BEHIND_AFTER = Duration.ofMinutes(1);

    private final Approvals approvals;
    private final Providers providers;
    private final Clients clients;
    private final Clock clock;

    /** The form, as it was sent. */
    record Choice(
            @Nullable String from,
            @Nullable String to,
            @Nullable String provider,
            @Nullable String currency,
            @Nullable String client) {}

    ApprovalsPage(Approvals approvals, Providers providers, Clients clients, Clock clock) {
        this.approvals = approvals;
        this.providers = providers;
        this.clients = clients;
        this.clock = clock;
    }

    @GetMapping("/console/approvals")
    String show(@ModelAttribute("choice") Choice choice, Model page) {
        LocalDate today = LocalDate.ofInstant(clock.instant(), UTC);
        var names = new TreeSet<String>();
        providers.all().stream().map(Provider::name).forEach(names::add);
        page.addAttribute("today", today)
                .addAttribute("spans", SPANS)
                .addAttribute("providers", names)
                .addAttribute("clients", clients.all())
                .addAttribute("from", choice.from())
                .addAttribute("to", choice.to());
        try {
            ApprovalQuery query = query(choice, today);
            List<ApprovalRow> byProvider = addFigures(query, page);
            // A provider that has left the settings still has its past.
            Stream.concat(byProvider.stream().map(row -> row.group().provider()), Stream.of(query.provider()))
                    .filter(Objects::nonNull)
                    .forEach(names::add);
        } catch (Problem mistake) {
            page.addAttribute("mistake", Formats.sentence(String.valueOf(mistake.getMessage())));
        }
        return "console/approvals";
    }

    /** Whole days, as the form has them. */
    private static ApprovalQuery query(Choice choice, LocalDate today) {
        String from = Texts.parameter("from", choice.from());
        String to = requireNonNullElse(Texts.parameter("to", choice.to()), today.toString());
        Period period = Period.of(from, to);
        LocalDate after = LocalDate.ofInstant(period.to().minusNanos(1), UTC).plusDays(1);
        LocalDate first = from == null ? after.minusDays(DEFAULT_DAYS) : LocalDate.ofInstant(period.from(), UTC);
        if (first.plusDays(MOST_DAYS).isBefore(after)) {
            throw Problem.invalid("from", "must be at most " + MOST_DAYS + " days before the period's end");
        }
        return new ApprovalQuery(
                first.atStartOfDay(UTC).toInstant(),
                after.atStartOfDay(UTC).toInstant(),
                Texts.parameter("provider", choice.provider()),
                Texts.parameter("currency", choice.currency()),
                Texts.parameter("client", choice.client()));
    }

    private List<ApprovalRow> addFigures(ApprovalQuery query, Model page) {
        long days = Duration.between(query.from(), query.to()).toDays();
        Dimension step = days <= MOST_DAYS_BY_HOUR ? Dimension.HOUR : Dimension.DAY;
        ApprovalReport report = approvals.read(query, Set.of(step, Dimension.PROVIDER));
        Instant asOf = report.asOf();
        List<ApprovalRow> byProvider = report.busiest(Dimension.PROVIDER);
        page.addAttribute("from", LocalDate.ofInstant(query.from(), UTC))
                .addAttribute("to", LocalDate.ofInstant(query.to(), UTC).minusDays(1))
                .addAttribute("asOf", asOf)
                .addAttribute("behind", asOf == null || asOf.plus(BEHIND_AFTER).isBefore(clock.instant()))
                .addAttribute("total", report.total())
                .addAttribute("charts", new ApprovalCharts(report, query, step).all())
                .addAttribute("byProvider", byProvider)
                .addAttribute("byCurrency", report.busiest(Dimension.CURRENCY))
                .addAttribute("byCategory", report.busiest(Dimension.CATEGORY))
                .addAttribute("labels", new ApprovalLabels(step))
                .addAttribute("byTime", report.by(Set.of(step)));
        return byProvider;
    }
}
