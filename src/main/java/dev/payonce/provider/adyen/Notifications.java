package dev.payonce.provider.adyen;

import com.adyen.model.notification.NotificationRequest;
import com.adyen.model.notification.NotificationRequestItem;
import com.adyen.util.HMACValidator;
import dev.payonce.provider.spi.WebhookException;
import java.io.IOException;
import java.security.SignatureException;
import java.util.List;

/** Opens a standard webhook, in which every item has its own signature. */
record Notifications(Account account) {

    private static final HMACValidator VALIDATOR = new HMACValidator();

    /** The items of our merchant account. A company's webhook also carries those of its other accounts. */
    List<NotificationRequestItem> verified(String body) {
        NotificationRequest batch;
        List<NotificationRequestItem> items;
        try {
            batch = NotificationRequest.fromJson(body);
            items = List.copyOf(batch.getNotificationItems());
        } catch (IOException | RuntimeException e) {
            throw WebhookException.forged("The body is not a standard webhook in JSON, so it has no signature.");
        }
        if (items.isEmpty() || !items.stream().allMatch(this::isSigned)) {
            throw WebhookException.forged("An item's hmacSignature is missing or wrong.");
        }
        Boolean live = account.live();
        if (live != null && !live.toString().equals(batch.getLive())) {
            throw WebhookException.unreadable(
                    "The base-url is of the " + (live ? "live" : "test") + " platform, and this webhook is not.");
        }
        return items.stream()
                .filter(item -> account.merchant().equals(item.getMerchantAccountCode()))
                .toList();
    }

    private boolean isSigned(NotificationRequestItem item) {
        try {
            for (String key : account.hmacKeys()) {
                if (VALIDATOR.validateHMAC(item, key)) {
                    return true;
                }
            }
            return false;
        } catch (SignatureException | IllegalArgumentException unsigned) {
            return false;
        }
    }
}
