package dev.payonce.machine;

import dev.payonce.money.Money;

/**
 * The provider's latest word on an operation, if that named another amount or currency.
 *
 * @param acknowledged an operator has seen it, so the same word asks for no more attention
 */
public record Mismatch(Money amount, ProviderStatus.State state, boolean acknowledged) {

    boolean isRepeatedBy(ProviderStatus status) {
        return amount.equals(status.amount()) && state == status.state();
    }
}
