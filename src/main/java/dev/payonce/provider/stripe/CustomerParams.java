package dev.payonce.provider.stripe;

import com.stripe.param.CustomerCreateParams;
import dev.payonce.provider.spi.Instruction;
import dev.payonce.provider.spi.Shopper;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The Customer that a method is saved under when the client names none. Stripe reuses only a Customer's methods. */
final class CustomerParams {

    private static final int LONGEST_PHONE = 20;

    private CustomerParams() {}

    static boolean isNeeded(Instruction.Charge charge) {
        return charge.checkout().save() && charge.customer() == null;
    }

    static Map<String, Object> of(Instruction.Charge charge) {
        var params = CustomerCreateParams.builder().putAllMetadata(metadata(charge));
        Shopper shopper = charge.checkout().shopper();
        if (shopper != null) {
            params.setEmail(shopper.email()).setName(shopper.name()).setPhone(phone(shopper.phone()));
            Shopper.Address address = shopper.billingAddress();
            if (address != null) {
                params.setAddress(CustomerCreateParams.Address.builder()
                        .setLine1(address.line1())
                        .setLine2(address.line2())
                        .setCity(address.city())
                        .setPostalCode(address.postalCode())
                        .setState(address.state())
                        .setCountry(address.country())
                        .build());
            }
        }
        return StripeOptions.merge(Map.of(), params.build().toMap());
    }

    /** What a Customer and an intent have in common. The map may be added to. */
    static Map<String, String> metadata(Instruction.Charge charge) {
        var metadata = new TreeMap<String, String>();
        metadata.put(MetadataKey.OPERATION.key, charge.reference());
        Shopper shopper = charge.checkout().shopper();
        String shopperId = shopper == null ? null : shopper.id();
        if (shopperId != null) {
            metadata.put(MetadataKey.SHOPPER.key, shopperId);
        }
        return metadata;
    }

    /** A number that Stripe finds too long is not worth failing a payment for. */
    private static @Nullable String phone(@Nullable String phone) {
        return phone == null || phone.length() > LONGEST_PHONE ? null : phone;
    }
}
