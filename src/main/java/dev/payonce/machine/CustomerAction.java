package dev.payonce.machine;

import org.jspecify.annotations.Nullable;

/**
 * What a provider wants from the customer: a visit to {@code url}, or a run of its browser component with {@code data}.
 *
 * @param data a JSON object. It can hold a secret, so only the payment's client is ever shown it
 * @param offline the customer has days for it, as with a voucher, so it is not given up as abandoned
 * @param takesReply the component's result goes to the provider in a {@link CallType#COMPLETE}, whatever its {@link Capabilities}
 */
public record CustomerAction(@Nullable String url, @Nullable String data, boolean offline, boolean takesReply) {

    public static CustomerAction redirect(String url) {
        return new CustomerAction(url, null, false, false);
    }

    /** Such as 3-D Secure inside the checkout page. */
    public static CustomerAction inComponent(String data) {
        return new CustomerAction(null, data, false, false);
    }

    /** Such as a voucher, a bank transfer or micro-deposits. */
    public static CustomerAction offline(String data) {
        return new CustomerAction(null, data, true, false);
    }

    public CustomerAction takingReply() {
        return new CustomerAction(url, data, offline, true);
    }

    @Override
    public String toString() {
        return "CustomerAction";
    }
}
