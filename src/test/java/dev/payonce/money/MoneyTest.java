package dev.payonce.money;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Currency;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MoneyTest {

    @ParameterizedTest
    @CsvSource({"1999, eur, 19.99 EUR", "1999, JPY, 1999 JPY", "1999, Kwd, 1.999 KWD", "5, USD, 0.05 USD"})
    void countsMinorUnits(long minor, String code, String text) {
        assertThat(Money.of(minor, code)).hasToString(text);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "EU", "EURO", "ZZZ", "XAU", "XXX", " EUR", "978", "uſd"})
    void knowsOnlyCurrenciesWithAMinorUnit(String code) {
        assertThat(Money.currencyOf(code)).isEmpty();
    }

    @Test
    void convertsToAProvidersDecimalsAndBack() {
        var random = new Random(1);
        for (int i = 0; i < 1000; i++) {
            var money = Money.of(
                    random.nextLong(1, 1_000_000_000_000L),
                    List.of("JPY", "EUR", "KWD").get(i % 3));

            assertThat(Money.fromDecimals(money.withDecimals(3).orElseThrow(), 3, money.currency()))
                    .contains(money);
        }
        assertThat(Money.of(500, "ISK").withDecimals(2)).contains(50_000L);
    }

    @Test
    void neverRounds() {
        assertThat(Money.of(1999, "EUR").withDecimals(0)).isEmpty();
        assertThat(Money.fromDecimals(150, 2, Currency.getInstance("JPY"))).isEmpty();
        assertThat(Money.of(Long.MAX_VALUE, "JPY").withDecimals(2)).isEmpty();
    }
}
