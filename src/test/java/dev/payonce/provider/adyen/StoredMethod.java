package dev.payonce.provider.adyen;

/** A token that the fake has made. It works only for its shopper, and only as its type. */
final class StoredMethod {

    final String id = "S" + AdyenBooks.newPsp().substring(1);
    final String shopper;
    final String type;

    /** Whose books it is charged in. */
    final String card;

    boolean active;

    StoredMethod(String shopper, String savedBy, String card) {
        this.shopper = shopper;
        this.type = switch (savedBy) {
            case "ideal" -> "sepadirectdebit";
            case "applepay" -> "scheme";
            default -> savedBy;
        };
        this.card = card;
    }
}
