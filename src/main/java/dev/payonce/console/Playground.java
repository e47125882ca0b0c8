package dev.payonce.console;

import dev.payonce.access.Client;
import dev.payonce.access.Clients;
import dev.payonce.api.Payments;
import dev.payonce.machine.CustomerAction;
import dev.payonce.money.Money;
import dev.payonce.operation.Operation;
import dev.payonce.operation.PaymentRequest;
import dev.payonce.operation.PaymentRequest.Fallback;
import dev.payonce.operation.store.Operations;
import dev.payonce.operation.store.PaymentSearch;
import dev.payonce.operation.store.Timelines;
import dev.payonce.settings.InvalidSettingException;
import dev.payonce.web.Page;
import dev.payonce.web.Problem;
import java.time.Clock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.context.annotation.Profile;
import org.springframework.core.env.Environment;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;

/** Sends the sandbox's scenarios, and shows the latest run of each. */
@Controller
@Profile("local")
final class Playground {

    private static final String PATH = "/console/playground";

    private final List<Scenario> scenarios;
    private final Client client;
    private final Payments payments;
    private final PaymentSearch search;
    private final Operations operations;
    private final Timelines timelines;
    private final Clock clock;

    /** {@code payonce.playground}. */
    record Settings(String client, List<Scenario> scenarios) {}

    /** With a {@code backupToken}, the payment is routed: to the sandbox, and from there to its backup. */
    record Scenario(String token, @Nullable String backupToken, String title, String expect) {

        PaymentRequest request() {
            PaymentRequest plain = PaymentRequest.of(Money.of(1999, "EUR"), token, title);
            return backupToken == null
                    ? plain
                    : PaymentRequest.among(
                            List.of(
                                    new Fallback("sandbox", token, null),
                                    new Fallback("sandbox-backup", backupToken, null)),
                            plain.money(),
                            title,
                            Map.of("route", "sandbox-first"));
        }
    }

    /** A payment with the latest line of its timeline, and where its customer must go, if that is a web page. */
    record ScenarioRun(
            Operation row,
            List<Operation> followUps,
            TimelineView.@Nullable Line latest,
            @Nullable String challenge) {}

    Playground(
            Environment environment,
            Clients clients,
            Payments payments,
            PaymentSearch search,
            Operations operations,
            Timelines timelines,
            Clock clock) {
        Settings settings = Binder.get(environment)
                .bind("payonce.playground", Settings.class)
                .get();
        this.scenarios = settings.scenarios();
        this.client = clients.find(settings.client())
                .orElseThrow(() -> new InvalidSettingException("payonce.playground.client", "must name a client"));
        this.payments = payments;
        this.search = search;
        this.operations = operations;
        this.timelines = timelines;
        this.clock = clock;
    }

    /** Null for any other scheme, such as {@code javascript:}. The URL is the provider's text. */
    static @Nullable String webLink(@Nullable String url) {
        return url != null && (url.startsWith("https://") || url.startsWith("http://")) ? url : null;
    }

    @GetMapping(PATH)
    String show(Model page) {
        var own = PaymentSearch.Criteria.ANY.ofClient(client.name());
        List<Operation> newestFirst = search.find(own, null, Page.MAX_LIMIT).data();
        var latestRuns = new HashMap<String, ScenarioRun>();
        for (Scenario scenario : scenarios) {
            newestFirst.stream()
                    .filter(payment ->
                            scenario.title().equals(payment.origin().request().description()))
                    .findFirst()
                    .ifPresent(payment -> latestRuns.put(scenario.title(), run(payment)));
        }
        page.addAttribute("scenarios", scenarios)
                .addAttribute("runs", latestRuns)
                .addAttribute("client", client.name());
        return "console/playground";
    }

    @PostMapping(PATH)
    String send(@RequestParam String token) {
        Scenario scenario = scenarios.stream()
                .filter(known -> known.token().equals(token))
                .findAny()
                .orElseThrow(() -> Problem.notFound("scenario"));
        payments.queue(client, scenario.request());
        return "redirect:" + PATH;
    }

    private ScenarioRun run(Operation payment) {
        List<Operation> others = operations.followUps(payment.id());
        var all = new ArrayList<>(others);
        all.add(payment);
        List<TimelineView.Line> timeline = TimelineView.of(timelines.of(all), clock.instant());
        CustomerAction action = payment.state().action();
        return new ScenarioRun(
                payment,
                others,
                timeline.isEmpty() ? null : timeline.get(timeline.size() - 1),
                action == null ? null : webLink(action.url()));
    }
}
