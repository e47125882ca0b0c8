package dev.payonce.routing;

/**
 * One provider for one payment.
 *
 * @param kept the part of the amount that is left after its fee
 * @param value the part of the amount that sending the payment there is expected to bring in
 */
record Option(String provider, Estimate estimate, double kept, double value) {

    Option(String provider, Estimate estimate, double kept) {
        this(provider, estimate, kept, estimate.rate() * kept);
    }
}
