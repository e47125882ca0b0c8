package dev.payonce.provider.guard;

import static dev.payonce.provider.guard.VirtualShop.FAILS;
import static dev.payonce.provider.guard.VirtualShop.HANGS;
import static dev.payonce.provider.guard.VirtualShop.established;
import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.machine.CallType;
import dev.payonce.machine.Gate.Admission;
import dev.payonce.machine.Lane;
import io.github.resilience4j.circuitbreaker.CircuitBreaker.State;
import java.util.Random;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HealthWatchTest {

    private static final double QUIET = 1 / 3.0;

    private final Random dice = new Random(14);

    private static VirtualShop hang(VirtualShop shop) {
        shop.charge = shop.probe = () -> HANGS;
        return shop;
    }

    private static VirtualShop heal(VirtualShop shop) {
        shop.charge = shop.probe = () -> 200;
        return shop;
    }

    @Nested
    class Noticing {

        @Test
        void aQuietShopLosesTwoCustomersToAHungProviderWithOrWithoutHistory() {
            assertThat(hang(established(QUIET)).run(600, QUIET).hurt).isEqualTo(2);
            assertThat(hang(new VirtualShop(true)).run(600, QUIET).hurt).isEqualTo(2);
        }

        @Test
        void aBusyShopLeavesInLittleMoreThanASecond() {
            assertThat(hang(established(100)).run(60, 100).hurt).isBetween(100, 120);
        }

        @Test
        void aBusyShopLeavesWhenMostChargesHang() {
            var shop = established(100);
            shop.charge = () -> dice.nextInt(10) < 7 ? HANGS : 200;
            assertThat(shop.run(8, 100).isAvoided()).isTrue();
        }

        @Test
        void aProviderThatAnswersNoProbeRanksBelowOneThatIsOnlySlow() {
            var slow = established(QUIET);
            slow.charge = () -> 5000;
            assertThat(slow.run(12, QUIET).watch.admitByChoice()).isEqualTo(Admission.AVOID);
            assertThat(hang(established(QUIET)).run(12, QUIET).watch.admitByChoice())
                    .isEqualTo(Admission.AVOID_MOST);
        }

        @Test
        void failuresCountLikeSilence() {
            var shop = established(QUIET);
            shop.charge = shop.probe = () -> FAILS;
            assertThat(shop.run(600, QUIET).hurt).isEqualTo(2);
        }

        @Test
        void answeredPreparationsDoNotHideHungChargesOrBlockTheWayBack() {
            var shop = established(QUIET);
            shop.prepares = true;
            assertThat(hang(shop).run(60, QUIET).hurt).isEqualTo(2);
            assertThat(heal(shop).run(15, QUIET).isAvoided()).isFalse();
        }

        @ParameterizedTest
        @ValueSource(doubles = {QUIET, 10, 2000})
        void onePaymentThatHangsAgainAndAgainDivertsNobody(double perSecond) {
            var shop = new VirtualShop(true).run(12, perSecond);
            for (int repeat = 0; repeat < 3; repeat++) {
                shop.call(Lane.REPEAT, CallType.SUBMIT, "unlucky", HANGS, () -> {});
                shop.run(11, 0);
            }
            assertThat(shop.run(3, perSecond).diverted).isZero();
        }

        @ParameterizedTest
        @ValueSource(doubles = {10, 2000})
        void aLongTailAndSomeFailuresDivertNobodyAtABusyShop(double perSecond) {
            var shop = new VirtualShop(true);
            shop.charge = () -> switch (dice.nextInt(25)) {
                case 0 -> FAILS;
                case 1 -> HANGS;
                default -> (long) (400 * Math.exp(dice.nextGaussian() * 0.8));
            };
            assertThat(shop.run(60, perSecond).diverted).isZero();
        }

        @ParameterizedTest
        @ValueSource(doubles = {QUIET, 1})
        void aLongTailDivertsFewAtAQuietShop(double perSecond) {
            var shop = new VirtualShop(true);
            shop.charge = () -> dice.nextInt(20) == 0 ? 8000 : 300;
            shop.run(4 * 3600, perSecond);
            assertThat(shop.diverted).isLessThan(shop.sent / 50);
        }

        @ParameterizedTest
        @ValueSource(doubles = {QUIET, 100})
        void aProviderThatIsAlwaysSlowIsSoonTakenAsItIs(double perSecond) {
            var shop = new VirtualShop(true);
            shop.charge = () -> 6000;
            assertThat(shop.run(70, perSecond).run(120, perSecond).diverted).isZero();
        }

        @Test
        void halfAMinuteOfSlownessDoesNotBecomeTheNorm() {
            var shop = established(50).run(540, 50);
            shop.hasFallback = false;
            shop.charge = () -> 4000;
            assertThat(shop.run(30, 50).isAvoided()).isTrue();
            assertThat(shop.watch.status().overdueAfterMs()).isEqualTo(1000);
            assertThat(shop.run(60, 50).isAvoided()).isFalse();
        }

        @Test
        void slowRefundsAndLookupsDivertNoCharge() {
            var shop = established(QUIET);
            for (Lane lane : new Lane[] {Lane.FOLLOW_UP, Lane.RECOVERY}) {
                for (int n = 0; n < 20; n++) {
                    shop.call(lane, CallType.SUBMIT, lane + "_" + n, HANGS, () -> {});
                }
            }
            assertThat(shop.run(20, 0).isAvoided()).isFalse();
        }

        @Test
        void aBreakerThatIsSwitchedOffSwitchesThisOffToo() {
            var shop = established(10);
            shop.breaker.transitionToDisabledState();
            assertThat(hang(shop).run(30, 10).diverted + shop.probes).isZero();
        }
    }

    @Nested
    class ComingBack {

        @Test
        void paymentsReturnAsSoonAsProbesDo() {
            var shop = hang(established(40)).run(8, 40).run(20, 40);
            assertThat(shop.sent).isZero();
            assertThat(heal(shop).run(3, 40).isAvoided()).isFalse();
        }

        @Test
        void probesSlowDownAndStopWithTheDemand() {
            var shop = established(40);
            assertThat(shop.probes).isZero();
            assertThat(hang(shop).run(60, 40).probes).isBetween(50, 60);
            assertThat(shop.run(540, 1).run(60, 1).probes).isLessThanOrEqualTo(7);
            assertThat(shop.run(20, 0).run(600, 0).probes).isZero();
        }

        @Test
        void chargesThatHangBehindAnsweredProbesAreTriedEverLessOften() {
            var shop = established(QUIET);
            shop.charge = () -> HANGS;
            assertThat(shop.run(600, QUIET).hurt).isEqualTo(4);
            assertThat(shop.run(3600, QUIET).hurt).isBetween(5, 7);
            assertThat(heal(shop).run(620, QUIET).isAvoided()).isFalse();
        }

        @Test
        void probesThatComeAndGoAreBelievedOnce() {
            var shop = established(QUIET);
            shop.charge = () -> HANGS;
            shop.probe = () -> dice.nextBoolean() ? HANGS : 50;
            assertThat(shop.run(600, QUIET).hurt).isLessThanOrEqualTo(5);
        }

        @Test
        void paymentsWithNowhereElseToGoAreTheTrials() {
            var shop = established(QUIET);
            shop.charge = () -> HANGS;
            shop.run(6, QUIET);
            for (int round = 0; round < 30; round++) {
                shop.call(Lane.FIRST, CallType.SUBMIT, "alone_" + round, HANGS, () -> {});
                assertThat(shop.run(21, QUIET).sent).isZero();
            }
            shop.call(Lane.FIRST, CallType.SUBMIT, "alone", 200, () -> {});
            assertThat(heal(shop).run(9, QUIET).isAvoided()).isFalse();
        }

        @Test
        void aProviderWithNoProbeIsTriedAfterAWait() {
            var shop = hang(new VirtualShop(false)).run(21, QUIET);
            assertThat(heal(shop).run(30, QUIET).isAvoided()).isFalse();
            assertThat(shop.probes).isZero();
        }

        @Test
        void aProbeThatNeverWorksDoesNotKeepPaymentsAwayForEver() {
            var shop = hang(established(QUIET)).run(21, QUIET);
            shop.charge = () -> 200;
            assertThat(shop.run(600, QUIET).isAvoided()).isFalse();
        }
    }

    @Nested
    class TheBreaker {

        private final VirtualShop shop = established(20);

        TheBreaker() {
            shop.hasFallback = false;
        }

        @Test
        void opensAtTheFirstTimeoutIfEnoughCallsHangBehindIt() {
            assertThat(hang(shop).run(10, 20).breaker.getState()).isEqualTo(State.CLOSED);
            assertThat(shop.run(1, 20).breaker.getState()).isEqualTo(State.OPEN);
            assertThat(shop.sent).isLessThan(10); // of 20; left alone, it would open after 50 more
        }

        @Test
        void staysClosedWhileCallsAreOnlySlow() {
            shop.charge = () -> dice.nextInt(10) == 0 ? HANGS : 9000;
            assertThat(shop.run(60, 20).sent).isEqualTo(1200);
        }

        @Test
        void staysClosedWhenFewerHangThanItsSettingsAskFor() {
            assertThat(hang(shop).run(30, 5).breaker.getState()).isEqualTo(State.CLOSED);
        }

        @Test
        void triesNoCustomerWhileProbesGetNoAnswerAndHalfOpensWhenOneDoes() {
            hang(shop).run(20, 20).breaker.transitionToHalfOpenState();
            assertThat(shop.watch.holdsTrials()).isTrue();
            assertThat(shop.run(1, 20).breaker.getState()).isEqualTo(State.OPEN);
            assertThat(heal(shop).run(2, 20).breaker.getState()).isEqualTo(State.HALF_OPEN);
        }

        @Test
        void waitsAsUsualIfProbesWereAnsweredAllAlong() {
            shop.charge = () -> HANGS;
            assertThat(shop.run(30, 20).breaker.getState()).isEqualTo(State.OPEN);
            assertThat(shop.watch.holdsTrials()).isFalse();
        }

        @Test
        void getsItsTrialsIfProbesAreOnlySlow() {
            hang(shop).run(20, 20).probe = () -> 5000;
            assertThat(shop.run(7, 20).watch.holdsTrials()).isFalse();
        }

        @Test
        void getsItsTrialsIfALookupIsAnsweredWhileProbesAreNot() {
            hang(shop).run(20, 20).call(Lane.RECOVERY, CallType.LOOKUP, "po_1", 100, () -> {});
            assertThat(shop.run(1, 20).watch.holdsTrials()).isFalse();
        }

        @Test
        void getsItsTrialsEveryTwoMinutesWhateverProbesShow() {
            assertThat(hang(shop).run(125, 20).watch.holdsTrials()).isTrue();
            assertThat(shop.run(10, 20).watch.holdsTrials()).isFalse();
            shop.breaker.transitionToHalfOpenState();
            shop.run(1, 5).breaker.transitionToOpenState();
            assertThat(shop.run(1, 20).watch.holdsTrials()).isTrue();
        }

        @Test
        void getsItsTrialsIfTheLastProbeIsLongAgo() {
            assertThat(hang(shop).run(20, 20).run(45, 0).watch.holdsTrials()).isFalse();
        }
    }
}
