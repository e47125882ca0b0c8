package dev.payonce.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.payonce.testing.Together;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;

class WaitingPlacesTest {

    private final AtomicLong connections = new AtomicLong(Long.MAX_VALUE);

    @Test
    void aLoneClientAndProviderGetNearlyAllPlaces() {
        assertThat(takeAll(places(2330), "shop", "slow")).hasSizeBetween(2200, 2329);
    }

    @Test
    void callsThatHangLeavePlacesForOtherProvidersAndClients() {
        WaitingPlaces places = places(300);
        takeAll(places, "shop", "slow");

        assertThat(takeAll(places, "shop", "healthy")).isNotEmpty();
        assertThat(takeAll(places, "other", "healthy")).isNotEmpty();
    }

    @Test
    void aProviderDoesNotGetEveryPlaceThroughManyClients() {
        WaitingPlaces places = places(300);
        for (int i = 0; i < 400; i++) {
            places.take("client" + i % 100, "slow");
        }

        assertThat(takeAll(places, "client1", "healthy")).hasSizeGreaterThan(5);
    }

    @Test
    void theLastConnectionsAreSharedAsPlacesAre() {
        WaitingPlaces places = places(3000);
        connections.set(100);
        while (places.take("shop", "slow") != null) {
            connections.decrementAndGet();
        }

        assertThat(places.take("other", "healthy")).isNotNull();
        connections.set(0);
        assertThat(places.take("third", "healthy")).isNull();
    }

    @Test
    void theOldestWaiterOfTheBiggestHolderMakesRoomUntilSharesAreEven() throws InterruptedException {
        WaitingPlaces places = places(6);
        var over = new CountDownLatch(1);
        var waiters = new ArrayList<CompletableFuture<Boolean>>();
        for (int i = 0; i < 6; i++) {
            var seated = new CountDownLatch(1);
            waiters.add(Together.start(() -> {
                try (var place = places.take("shop", "slow")) {
                    boolean early = place.interruptibly(() -> isInterrupted(seated, over));
                    assertThat(Thread.interrupted()).isFalse();
                    return early;
                }
            }));
            seated.await();
        }

        assertThat(places.take("shop", "slow")).isNull();
        assertThat(takeAll(places, "other", "healthy")).hasSize(3);

        waiters.subList(0, 3).forEach(CompletableFuture::join);
        over.countDown();
        assertThat(waiters).map(CompletableFuture::join).containsExactly(true, true, true, false, false, false);
    }

    @Test
    void noPlaceIsLostOrGainedInARace() {
        WaitingPlaces places = places(4);
        var served = new AtomicInteger();
        Together.race(16, i -> {
            for (int round = 0; round < 300; round++) {
                try (var place = places.take(i < 12 ? "shop" : "other" + i, "provider" + i % 2)) {
                    if (place != null) {
                        place.interruptibly(() -> {
                            LockSupport.parkNanos(50_000);
                            return served.incrementAndGet();
                        });
                    }
                }
                assertThat(Thread.interrupted()).isFalse();
            }
            return i;
        });

        assertThat(served).hasPositiveValue();
        assertThat(takeAll(places, "shop", "provider0")).hasSize(4);
    }

    private WaitingPlaces places(int size) {
        return new WaitingPlaces(size, connections::get);
    }

    private static boolean isInterrupted(CountDownLatch seated, CountDownLatch over) {
        seated.countDown();
        try {
            over.await();
            return false;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return true;
        }
    }

    private static List<WaitingPlaces.Place> takeAll(WaitingPlaces places, String client, String provider) {
        var taken = new ArrayList<WaitingPlaces.Place>();
        for (var place = places.take(client, provider); place != null; place = places.take(client, provider)) {
            taken.add(place);
        }
        return taken;
    }
}
