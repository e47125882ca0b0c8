package dev.payonce.provider.contract;

import java.io.IOException;
import java.util.concurrent.atomic.AtomicInteger;

/** What becomes of a request. If it is not answered, its connection is dropped. */
public interface Fault {

    Fault NONE = Arrival::answer;
    Fault LOST_REQUEST = arrival -> {};
    Fault LOST_ANSWER = Arrival::execute;

    void play(Arrival arrival) throws Exception;

    /** A request at the provider's door. */
    interface Arrival {

        /** Carries it out with no answer, at any later time too. */
        void execute();

        /** Carries it out and answers. */
        void answer() throws IOException;

        /** Answers without carrying it out. Headers come in pairs of name and value. */
        void reply(int status, String body, String... headers) throws IOException;
    }

    /** Strikes the first request only. */
    default Fault once() {
        var seen = new AtomicInteger();
        return arrival -> (seen.getAndIncrement() == 0 ? this : NONE).play(arrival);
    }
}
