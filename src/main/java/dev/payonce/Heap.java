package dev.payonce;

import com.sun.management.HotSpotDiagnosticMXBean;
import com.sun.management.VMOption;
import java.lang.management.ManagementFactory;

/**
 * Keeps the heap at four or more times what is live, as far as {@code -Xmx} allows. Left alone, G1 settles at about twice,
 * which is where it starts to mark the whole heap. It then never stops marking, and that takes a third of a core.
 */
public final class Heap {

    private Heap() {}

    /** Does nothing if either ratio was given on the command line. */
    public static void keepRoomy() {
        var vm = ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
        if (isDefault(vm.getVMOption("MinHeapFreeRatio")) && isDefault(vm.getVMOption("MaxHeapFreeRatio"))) {
            vm.setVMOption("MaxHeapFreeRatio", "90");
            vm.setVMOption("MinHeapFreeRatio", "75");
        }
    }

    private static boolean isDefault(VMOption option) {
        return option.getOrigin() == VMOption.Origin.DEFAULT;
    }
}
