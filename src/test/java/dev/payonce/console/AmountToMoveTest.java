package dev.payonce.console;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.payonce.money.Money;
import java.util.Currency;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AmountToMoveTest {

    private static final long MOST = 999_999_999_999L;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            5            | EUR | 500
            5.5          | EUR | 550
            5,50         | EUR | 550
            ,5           | EUR | 50
            5.           | EUR | 500
            " € 5,50 "   | EUR | 550
            5,50€        | EUR | 550
            5.50 eur     | EUR | 550
            1,234.00     | EUR | 123400
            1,234        | JPY | 1234
            1.234,50     | EUR | 123450
            1 234,50     | EUR | 123450
            1’234.50     | CHF | 123450
            1,23,456.70  | INR | 12345670
            $5           | CAD | 500
            ５００       | JPY | 500
            500.00       | JPY | 500
            19.990       | KWD | 19990
            19,99        | KWD | 19990
            0,005        | KWD | 5
            """)
    void readsWhatPeopleType(String typed, String currency, long minor) {
        assertThat(AmountToMove.read(typed, Money.of(MOST, currency))).isEqualTo(Money.of(minor, currency));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            1.234                   | EUR | thousands or decimals
            12,500                  | EUR | thousands or decimals
            １２．５００            | EUR | thousands or decimals
            19,990                  | KWD | thousands or decimals
            1.999                   | JPY | thousands or decimals
            5.5                     | JPY | more decimals than JPY
            0.005                   | EUR | more decimals than EUR
            0,00                    | EUR | more than zero
            -5                      | EUR | no minus sign
            －５                    | EUR | no minus sign
            $5                      | EUR | currencies
            5 USD                   | EUR | currencies
            5€50                    | EUR | must be one amount
            5 50                    | EUR | must be one amount
            1e3                     | EUR | must be one amount
            1,2,3                   | EUR | must be one amount
            ""                      | EUR | must be one amount
            99999999999999999999999 | EUR | can be at most
            """)
    void namesWhatIsWrong(String typed, String currency, String cause) {
        assertThatThrownBy(() -> AmountToMove.read(typed, Money.of(MOST, currency)))
                .hasMessageContaining(cause);
    }

    @Test
    void whateverTheConsoleWritesCanBePastedBack() {
        var dice = new Random(1);
        for (Currency currency : Currency.getAvailableCurrencies()) {
            for (int digits = 1; digits <= 12 && currency.getDefaultFractionDigits() >= 0; digits++) {
                var amount = new Money(dice.nextLong(1, (long) Math.pow(10, digits)), currency);
                for (String text : List.of(Formats.money(amount), amount.major().toPlainString(), amount.toString())) {
                    assertThat(AmountToMove.read(text, amount)).as(text).isEqualTo(amount);
                }
            }
        }
    }
}
