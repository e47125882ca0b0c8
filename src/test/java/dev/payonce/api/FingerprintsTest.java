package dev.payonce.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.operation.PaymentRequest;
import dev.payonce.operation.store.StoredJson;
import org.junit.jupiter.api.Test;

class FingerprintsTest {

    /** If this text changed, no replay of an erased payment would be recognised any more. */
    @Test
    void theTextThatIsHashedNeverChanges() {
        String stored = """
                {"payment_method": "tok", "currency": "EUR", "amount": 5, "metadata": {"z": "1", "a": "é"},
                 "fallbacks": [{"provider": "b", "payment_method": "t"}],
                 "browser": {"accept_header": "a", "user_agent": "u", "language": "nl"},
                 "checkout": {"shopper": {"email": "e", "billing_address": {"city": "c"}}, "recurring": "SUBSCRIPTION",
                     "provider_options": {"b": {"y": 2.5, "x": [1, true]}}}}""";

        assertThat(Fingerprints.canonical(StoredJson.read(stored, PaymentRequest.class)))
                .isEqualTo("""
                {"amount":5,"browser":{"accept_header":"a","color_depth":0,"java_enabled":false,"language":"nl","screen_height":0,\
                "screen_width":0,"time_zone_offset":0,"user_agent":"u"},"checkout":{"provider_options":{"b":{"x":[1,true],"y":2.5}},\
                "recurring":"SUBSCRIPTION","save_payment_method":false,"shopper":{"billing_address":{"city":"c"},"email":"e"}},\
                "currency":"EUR","fallbacks":[{"payment_method":"t","provider":"b"}],"metadata":{"a":"é","z":"1"},"payment_method":"tok"}""");
    }
}
