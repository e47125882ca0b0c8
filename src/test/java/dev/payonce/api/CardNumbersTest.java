package dev.payonce.api;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Every number here has a right check digit, so only its start, length and grouping decide. */
class CardNumbersTest {

    @ParameterizedTest
    @ValueSource(
            strings = {
                "4242424242424242",
                "4222222222222",
                "4000123456789012343",
                "5555555555554444",
                "2223003122003222",
                "2200123456789012341",
                "378282246310005",
                "36227206271667",
                "3056930009020004",
                "3566002020360505",
                "6011111111111117",
                "6205500000000000004",
                "6759123456787",
                " 4242 424242 42424 2\n",
                "4242.4242.4242.4242",
                "4242 - 4242 - 4242 - 4242",
                "3782-822463-10005",
                "6205-5000-0000-0000-004"
            })
    void cardNumbersAreSpotted(String number) {
        assertThat(CardNumbers.looksLikeOne(number)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "6234567890123",
                "202401151234560",
                "2915995487234107",
                "53123456789012346",
                "32123456789017",
                "512345678901232",
                "41234567000191",
                "42.424.242.4242-4242"
            })
    void numbersThatNoNetworkIssuesAreNot(String id) {
        assertThat(CardNumbers.looksLikeOne(id)).isFalse();
    }
}
