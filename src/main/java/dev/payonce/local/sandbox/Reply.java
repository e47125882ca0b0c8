package dev.payonce.local.sandbox;

/** What the sandbox does with a call, once its books are committed. */
sealed interface Reply {

    Reply LOST = new Lost();
    Reply NOT_FOUND = new Refused(404, "not_found");
    Reply BROKEN = new Refused(503, "unavailable");

    record Shown(Entry entry) implements Reply {}

    record Refused(int status, String code) implements Reply {}

    /** 429 with a Retry-After. */
    record Throttled(int seconds) implements Reply {}

    /** The call was carried out, and the caller hears nothing before its deadline. */
    record Lost() implements Reply {}
}
