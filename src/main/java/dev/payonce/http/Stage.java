package dev.payonce.http;

/** How far a request got. */
public enum Stage {
    TOKEN("getting an access token"),
    POOL("waiting for a free connection"),
    DNS("looking up the host"),
    CONNECT("connecting"),
    PROXY("opening a tunnel through the proxy"),
    TLS("in the TLS handshake"),
    SEND("sending the request"),
    WAIT("waiting for the response"),
    READ("reading the response");

    private final String activity;

    Stage(String activity) {
        this.activity = activity;
    }

    /** Completes "it failed while ...". */
    public String activity() {
        return activity;
    }

    /** Whether any byte of the request may have left. */
    public boolean mayHaveSent() {
        return compareTo(SEND) >= 0;
    }
}
