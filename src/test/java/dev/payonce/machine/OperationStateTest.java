package dev.payonce.machine;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Field;
import java.time.Instant;
import org.junit.jupiter.api.Test;

class OperationStateTest {

    @Test
    void aCopyHasEveryField() throws IllegalAccessException {
        for (Field field : OperationState.class.getDeclaredFields()) {
            OperationState original = Scenario.charge().op;
            Object value = unlike(field.get(original), field.getType());
            field.set(original, value);

            assertThat(field.get(original.copy())).as(field.getName()).isEqualTo(value);
        }
    }

    /** A value of this type that a blank operation does not have. */
    private static Object unlike(Object blank, Class<?> type) {
        Instant time = Instant.EPOCH;
        if (type.isEnum()) {
            return type.getEnumConstants()[1];
        }
        return switch (type.getSimpleName()) {
            case "boolean" -> true;
            case "int" -> 7;
            case "String" -> "text";
            case "Instant" -> time;
            case "Terms" -> blank;
            case "Failure" -> new Failure(Failure.Code.DECLINED, null);
            case "Call" -> new Call(1, CallType.SUBMIT, time, time, time);
            case "Revert" ->
                new Revert(Revert.Cause.STRAY, CallType.VOID, Revert.Phase.OVER, 1, 1, time, true, true, true);
            default -> throw new AssertionError("this test has no sample of " + type);
        };
    }
}
