package dev.payonce.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.payonce.testing.Api;
import dev.payonce.testing.Together;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.FutureTask;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.springframework.dao.DataAccessResourceFailureException;
import org.springframework.dao.DataIntegrityViolationException;
import org.springframework.dao.QueryTimeoutException;

class GroupCommitTest {

    private static final int BAD = 3;

    private final CompletableFuture<Boolean> firstCommit = new CompletableFuture<>();
    private final List<List<Integer>> groups = new CopyOnWriteArrayList<>();
    private RuntimeException failure;

    private GroupCommit<Integer, Integer> commits = withPatience(Api.PATIENCE);

    private GroupCommit<Integer, Integer> withPatience(Duration patience) {
        return new GroupCommit<>(
                items -> {
                    groups.add(items);
                    firstCommit.join();
                    if (failure != null && items.contains(BAD)) {
                        throw failure;
                    }
                    return items.stream().map(item -> -item).toList();
                },
                task -> new Thread(task).start(),
                patience);
    }

    @Test
    void writesThatWaitedGoInHalvesAndEachGetsItsOwnResult() {
        List<FutureTask<Integer>> writes = writeBehindOne(40);

        for (int i = 1; i <= 40; i++) {
            assertThat(writes.get(i - 1)).succeedsWithin(Api.PATIENCE).isEqualTo(-i);
        }
        assertThat(groups).extracting(List::size).containsExactly(1, 20, 16, 4);
    }

    @Test
    void aBadRowFailsAlone() {
        failure = new DataIntegrityViolationException("bad row");

        assertThat(succeeded(writeBehindOne(5))).containsExactly(true, true, false, true, true);
    }

    @Test
    void aGroupThatMayHaveCommittedIsNotSentAgain() {
        failure = new DataAccessResourceFailureException("the connection broke");

        assertThat(succeeded(writeBehindOne(5))).containsOnly(false);
        assertThat(groups).hasSize(2);
    }

    @Test
    void aWriteThatWaitedTooLongFailsAndIsNeverSent() {
        commits = withPatience(Duration.ofMillis(150));
        var first = Together.start(() -> commits.write(0));
        await().until(() -> !groups.isEmpty());

        assertThatThrownBy(() -> commits.write(1)).isInstanceOf(QueryTimeoutException.class);
        assertThatThrownBy(() -> commits.write(2)).isInstanceOf(QueryTimeoutException.class);

        firstCommit.complete(true);
        assertThat(first.join()).isZero();
        assertThat(commits.write(9)).isEqualTo(-9);
        assertThat(groups).containsExactly(List.of(0), List.of(9));
    }

    /** Queues these many writes while a first one is committing, then lets that end. */
    private List<FutureTask<Integer>> writeBehindOne(int count) {
        var first = Together.start(() -> commits.write(0));
        await().until(() -> !groups.isEmpty());
        var writes = IntStream.rangeClosed(1, count)
                .mapToObj(item -> new FutureTask<>(() -> commits.write(item)))
                .toList();
        var threads = writes.stream().map(Thread::new).toList();
        threads.forEach(Thread::start);
        await().until(() -> threads.stream().allMatch(thread -> thread.getState() == Thread.State.WAITING));
        firstCommit.complete(true);
        assertThat(first.join()).isZero();
        return writes;
    }

    private static List<Boolean> succeeded(List<FutureTask<Integer>> writes) {
        return writes.stream()
                .map(write -> Together.start(write::get)
                        .handle((result, error) -> error == null)
                        .join())
                .toList();
    }
}
