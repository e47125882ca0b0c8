package dev.payonce.machine;

import static dev.payonce.machine.CallType.SUBMIT;
import static dev.payonce.machine.Scenario.REFUSED;
import static dev.payonce.machine.Scenario.REST;
import static dev.payonce.machine.Scenario.TIMEOUT;
import static dev.payonce.machine.Scenario.chargeWithFallback;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.machine.Gate.Admission;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FallbacksTest {

    @ParameterizedTest
    @CsvSource({
        "AVOID, ADMITTED, ADMITTED, b",
        "AVOID, AVOID,    ADMITTED, c",
        "AVOID, BUSY,     ADMITTED, c",
        "DOWN,  AVOID,    ADMITTED, c",
        "AVOID, AVOID,    AVOID,    a",
        "AVOID, DOWN,     BUSY,     a",
        "DOWN,  AVOID,    AVOID,    b",
        "DOWN,  DOWN,     AVOID,    c",
        "AVOID_MOST, AVOID,      AVOID, b",
        "AVOID_MOST, AVOID_MOST, DOWN,  a",
        "BUSY,  AVOID,    ADMITTED,",
        "DOWN,  BUSY,     AVOID,",
        "DOWN,  DOWN,     DOWN,"
    })
    void anAvoidedProviderIsTheLastResort(Admission a, Admission b, Admission c, String chosen) {
        var payment = new Scenario(Kind.CHARGE, REST, Policy.OnTimeout.REVERT, false, "a", "b", "c");
        payment.gates.put("a", a);
        payment.gates.put("b", b);
        payment.gates.put("c", c);

        OperationState state = payment.wake(payment.now).op;

        assertThat(state.call() == null ? null : state.provider()).isEqualTo(chosen);
    }

    @Test
    void aRefusedChargeLeavesAnAvoidedProviderWithoutUsingUpItsAttempts() {
        var payment = chargeWithFallback(REST).calls(SUBMIT, REFUSED);
        payment.gates.put("acme", Admission.AVOID);
        assertThat(payment.starts(SUBMIT).op.provider()).isEqualTo("backup");
    }

    @Test
    void aChargeInDoubtStaysWithAnAvoidedProvider() {
        var payment = chargeWithFallback(REST).calls(SUBMIT, TIMEOUT);
        payment.gates.put("acme", Admission.AVOID);
        assertThat(payment.starts(SUBMIT).op.provider()).isEqualTo("acme");
    }
}
