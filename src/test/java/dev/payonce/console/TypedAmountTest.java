package dev.payonce.console;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.payonce.money.Money;
import dev.payonce.web.Problem;
import java.util.Currency;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TypedAmountTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            19.99         |     | 19.99     | []
            19,99         |     | 19.99     | []
            20            |     | 20        | []
            ,5            |     | 0.5       | []
            0.500         |     | 0.5       | []
            １９．９９    |     | 19.99     | []
            €19.99        |     | 19.99     | [EUR]
            -19,99\u00a0€ | EUR | 19.99     | [EUR]
            20,- eur      |     | 20        | [EUR]
            20 Euro       |     | 20        | [EUR]
            1.234,56      |     | 1234.56   | []
            1,234.56      |     | 1234.56   | []
            1 234,5 PLN   |     | 1234.5    | [PLN]
            CHF 1'234.50  |     | 1234.5    | [CHF]
            ₹1,23,456.00  |     | 123456    | [INR]
            1.234.567     |     | 1234567   | []
            1.234         | EUR | 1234      | [EUR]
            ¥1,999        | JPY | 1999      | [JPY]
            KWD 19.990    |     | 19.99     | [KWD]
            $5 CAD        |     | 5         | [CAD]
            $5            | SGD | 5         | [SGD]
            US$5          |     | 5         | [USD]
            """)
    void anAmountIsReadAsPeopleWriteIt(String text, Currency chosen, String major, String currencies) {
        var typed = TypedAmount.read(text, chosen);

        assertThat(typed.major()).isEqualByComparingTo(major);
        assertThat(typed.currencies()).hasToString(currencies);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1,234     |     | thousands or decimals. Write 1234, or 1.234 with its currency
            1.234     |     | thousands or decimals
            1,234     | KWD | thousands or decimals
            19.99     | JPY | more decimals than JPY has
            €19.99    | USD | two different currencies
            $5 EUR    |     | two different currencies
            19.99 xyz |     | not known here
            10-20     |     | must be one amount
            1,2,3     |     | must be one amount
            1e9       |     | must be one amount
            €         |     | must be one amount
            """)
    void oneThatIsUnclearIsRefusedWithItsCause(String text, Currency chosen, String cause) {
        assertThatThrownBy(() -> TypedAmount.read(text, chosen))
                .isInstanceOf(Problem.class)
                .hasMessageContaining(cause);
    }

    @Test
    void whateverTheConsoleWritesCanBePastedBack() {
        assertThat(Currency.getAvailableCurrencies())
                .filteredOn(currency -> currency.getDefaultFractionDigits() >= 0)
                .allSatisfy(currency -> {
                    var amount = new Money(1_234_567, currency);
                    var typed = TypedAmount.read(Formats.money(amount), null);
                    assertThat(typed.major()).isEqualByComparingTo(amount.major());
                    assertThat(typed.currencies()).contains(currency);
                });
    }
}
