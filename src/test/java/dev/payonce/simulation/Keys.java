package dev.payonce.simulation;

import dev.payonce.machine.Accounts;
import java.util.Objects;

/** The providers' API keys. For a while they may be new ones: of the same accounts, or by mistake of others. */
final class Keys implements Accounts {

    private static final String NEW = "new";

    private final World world;
    private final History history;
    private boolean everChanged;
    private boolean changed;
    private boolean otherAccount;
    private boolean verified;

    Keys(History history) {
        this.history = history;
        this.world = history.world;
    }

    /** The instances are restarted with the new keys, and again when a mistake is put right. */
    void change() {
        changed = true;
        everChanged = true;
        otherAccount = world.chance(60);
        history.instances.restartAll();
        world.note(() -> "new keys, of " + (otherAccount ? "other accounts" : "the same accounts"));
        world.saw(Sight.KEY_CHANGED);
        world.within(World.DAY / 2, () -> {
            world.note(() -> otherAccount ? "the old keys are back" : "the new keys are verified");
            if (otherAccount) {
                changed = false;
                history.instances.restartAll();
            } else {
                verified = true;
            }
        });
    }

    boolean isSettled() {
        return !everChanged || verified;
    }

    boolean opensOtherAccount() {
        return changed && otherAccount;
    }

    @Override
    public String currentKey(String provider) {
        return changed && history.provider(provider).hasLookup() ? NEW : null;
    }

    @Override
    public boolean isSameAccount(String provider, String key) {
        return verified || Objects.equals(key, currentKey(provider));
    }
}
