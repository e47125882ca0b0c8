package dev.payonce.provider.adyen;

import dev.payonce.http.Exchange;
import dev.payonce.machine.CallType;
import dev.payonce.machine.Kind;
import dev.payonce.machine.Revert;
import dev.payonce.machine.SavedToken;
import dev.payonce.money.Money;
import dev.payonce.provider.guard.TestAdapters;
import dev.payonce.provider.spi.Adapter;
import dev.payonce.provider.spi.Browser;
import dev.payonce.provider.spi.Checkout;
import dev.payonce.provider.spi.Instruction;
import dev.payonce.provider.spi.Recurring;
import dev.payonce.provider.spi.Shopper;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.springframework.http.HttpHeaders;

/** An adapter and instructions for tests that send nothing. */
final class Samples {

    static final String CHARGE = "po_" + "a".repeat(40);
    static final String FOLLOW_UP = "po_" + "b".repeat(40);
    static final String PSP = "PAYMENT000000001";
    static final Money AMOUNT = Money.of(1999, "EUR");

    private Samples() {}

    record Call(CallType type, Instruction instruction) {}

    /** Overrides come in pairs of name and value. */
    static Adapter adapter(String... overrides) {
        var values = new HashMap<>(Map.of(
                "type",
                "adyen",
                "base-url",
                "https://checkout-test.adyen.com/v72",
                "api-key",
                "key",
                "merchant-account",
                NotificationItems.MERCHANT,
                "webhook-secrets",
                NotificationItems.KEY));
        for (int i = 0; i < overrides.length; i += 2) {
            values.put(overrides[i], overrides[i + 1]);
        }
        return TestAdapters.create("adyen", values, Clock.systemUTC());
    }

    /** One of every request that the adapter makes. */
    static List<Call> everyCall() {
        var manual = new Instruction.Charge(
                CHARGE, null, AMOUNT, "token", "shopper", null, null, true, false, null, Checkout.PLAIN);
        return List.of(
                new Call(CallType.SUBMIT, charge(AMOUNT)),
                new Call(
                        CallType.SUBMIT,
                        new Instruction(Kind.CHARGE, CHARGE, AMOUNT, null, manual, null, null, null, false, false)),
                new Call(CallType.COMPLETE, completion(null, "redirectResult=abc")),
                new Call(CallType.VOID, revert(CallType.VOID, 1, true)),
                new Call(CallType.VOID, revert(CallType.VOID, 2, false)),
                new Call(CallType.REVERSE, revert(CallType.REVERSE, 3, false)),
                new Call(CallType.SUBMIT, followUp(Kind.CAPTURE)),
                new Call(CallType.SUBMIT, followUp(Kind.CANCELLATION)),
                new Call(CallType.SUBMIT, followUp(Kind.REFUND)));
    }

    /** First payments, verifications and renewals, with all that a client can add to them. */
    static List<Instruction> everyCheckout() {
        Consumer<Charges> everything = charge -> {
            charge.orderId = "order-7";
            charge.statement = "Shop 7";
            charge.recurring = Recurring.SUBSCRIPTION;
            charge.shopper = new Shopper(
                    "7",
                    "s@shop.example",
                    "Sam Hopper",
                    "+1 212 555 0100",
                    "192.0.2.1",
                    new Shopper.Address("37 Redwood Block", null, "New York", "10039-1234", "NY", "US"));
        };
        var all = new ArrayList<Instruction>();
        for (String type : List.of("scheme", "applepay", "ideal", "sepadirectdebit", "mbway", "multibanco")) {
            all.add(Charges.byDetails(
                    Components.stateData(type, "a"), everything.andThen(charge -> charge.save = true)));
        }
        all.add(Charges.byDetails(
                Components.stateData("scheme", "a").get("paymentMethod"), charge -> charge.manual = true));
        all.add(Charges.byDetails(Components.stateData("scheme", "a"), charge -> {
            charge.save = true;
            charge.amount = Money.of(0, "EUR");
        }));
        all.add(Charges.byToken(
                everything.andThen(charge -> charge.saved = new SavedToken("token", "shopper", "scheme", "N1"))));
        return all;
    }

    static Instruction charge(Money amount) {
        return new Instruction(Kind.CHARGE, CHARGE, amount, null, payment(null), null, null, null, false, false);
    }

    static Instruction inBrowser() {
        var browser = new Browser(
                "text/html", "Mozilla/5.0", "nl-NL", 24, 723, 1536, -60, false, "https://shop.example", "192.0.2.1");
        var charge = new Instruction.Charge(
                CHARGE,
                null,
                AMOUNT,
                "token",
                "shopper",
                null,
                "https://shop.example/done",
                false,
                true,
                browser,
                Checkout.PLAIN);
        return new Instruction(Kind.CHARGE, CHARGE, AMOUNT, null, charge, null, null, null, false, false);
    }

    static Instruction completion(String psp, String query) {
        return new Instruction(Kind.CHARGE, CHARGE, AMOUNT, psp, payment(psp), null, query, null, false, false);
    }

    static Instruction followUp(Kind kind) {
        return new Instruction(kind, FOLLOW_UP, AMOUNT, null, payment(PSP), null, null, null, false, false);
    }

    static Instruction revert(CallType type, int round, boolean blind) {
        var revert = new Revert(
                Revert.Cause.TIMEOUT, type, Revert.Phase.SENDING, round, 1, Instant.EPOCH, false, blind, null, null);
        return new Instruction(Kind.CHARGE, CHARGE, AMOUNT, PSP, payment(PSP), revert, null, null, false, true);
    }

    static Exchange.Response response(int status, String body) {
        return new Exchange.Response(status, new HttpHeaders(), body, null);
    }

    private static Instruction.Charge payment(String psp) {
        return new Instruction.Charge(
                CHARGE,
                psp,
                AMOUNT,
                "token",
                "shopper",
                "Two tickets",
                "https://shop.example/done",
                false,
                true,
                null,
                Checkout.PLAIN);
    }
}
