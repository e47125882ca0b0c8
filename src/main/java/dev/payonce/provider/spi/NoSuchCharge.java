package dev.payonce.provider.spi;

import dev.payonce.machine.Kind;
import dev.payonce.money.Money;

/** A charge that was never sent. Its reference has the usual form, so that a provider looks for it in earnest. */
final class NoSuchCharge {

    private static final String REFERENCE = "po_" + "0".repeat(40);
    private static final Money AMOUNT = Money.of(100, "EUR");

    static final Instruction INSTRUCTION = new Instruction(
            Kind.CHARGE,
            REFERENCE,
            AMOUNT,
            null,
            new Instruction.Charge(
                    REFERENCE, null, AMOUNT, "none", null, null, null, false, false, null, Checkout.PLAIN),
            null,
            null,
            null,
            false,
            false);

    private NoSuchCharge() {}
}
