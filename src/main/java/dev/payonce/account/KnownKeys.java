package dev.payonce.account;

import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The keys that one provider has been called with, and which of them are proven to open the same account. */
record KnownKeys(List<Key> keys) {

    static final KnownKeys NONE = new KnownKeys(List.of());

    /**
     * @param chargeSeq about where this key's charges begin, and those of the key before it end
     * @param found the keys whose charges this one has found
     */
    record Key(String hash, boolean isFirst, long chargeSeq, List<String> found) {

        /** How operations name it. */
        @Nullable
        String id() {
            return isFirst ? null : hash;
        }
    }

    boolean has(String hash) {
        return keys.stream().anyMatch(key -> key.hash().equals(hash));
    }

    /** This key and all that are linked to it, in either direction and through any others. */
    List<Key> sameAccountAs(String hash) {
        Set<String> reached = new HashSet<>(Set.of(hash));
        var next = new ArrayDeque<>(reached);
        while (!next.isEmpty()) {
            String from = next.remove();
            for (Key key : keys) {
                if (key.hash().equals(from)) {
                    key.found().stream().filter(reached::add).forEach(next::add);
                } else if (key.found().contains(from) && reached.add(key.hash())) {
                    next.add(key.hash());
                }
            }
        }
        return keys.stream().filter(key -> reached.contains(key.hash())).toList();
    }
}
