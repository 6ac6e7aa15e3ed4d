package dev.memtally.model;

import java.util.Locale;

/** A column of a {@link Tree}. Ask the {@link View} for its label there, and whether it may be added up. */
public enum Metric {
    SIZE("Size", Adds.WITHIN_PROCESS, "Bytes that the node holds, whoever else holds them too."),
    EFFECTIVE_SIZE(
            "Effective size", Adds.EVERYWHERE, "Bytes charged to the node, with shared and owned bytes counted once."),
    COUNT("Objects", Adds.WITHIN_PROCESS, "How many objects or buffers are live."),
    PEAK("Peak", Adds.NEVER, "The highest size so far; the peaks of parts come at different moments."),
    TRACKED("Seen one by one", Adds.WITHIN_PROCESS, "Bytes of objects whose allocation is in the log."),
    RESIDENT("Resident", Adds.WITHIN_PROCESS, "Bytes in RAM, with shared pages counted in full (RSS)."),
    PSS("PSS", Adds.EVERYWHERE, "Bytes in RAM, with each shared page divided among the processes that map it."),
    PRIVATE("Private", Adds.EVERYWHERE, "Bytes in RAM that no other process maps (USS)."),
    SHARED("Shared", Adds.WITHIN_PROCESS, "Bytes in RAM that another process maps too."),
    PRIVATE_DIRTY(
            "Private dirty",
            Adds.EVERYWHERE,
            "Private bytes that were written to, so the kernel cannot just drop them."),
    PRIVATE_CLEAN("Private clean", Adds.EVERYWHERE, "Private bytes that the kernel can drop and read again."),
    SHARED_DIRTY("Shared dirty", Adds.WITHIN_PROCESS, "Shared bytes that were written to."),
    SHARED_CLEAN("Shared clean", Adds.WITHIN_PROCESS, "Shared bytes that the kernel can drop and read again."),
    SWAP("Swap", Adds.WITHIN_PROCESS, "Bytes moved out of RAM or compressed; not part of resident."),
    SWAP_PSS("Swap PSS", Adds.EVERYWHERE, "Swapped bytes, with each shared page divided among its processes."),
    VIRTUAL_SIZE(
            "Virtual size", Adds.WITHIN_PROCESS, "Address space reserved, whether or not any memory is behind it."),
    FILE_RESIDENT("In files", Adds.WITHIN_PROCESS, "Resident bytes of mapped regular files, such as code and fonts."),
    FILE_PSS("In files (PSS)", Adds.EVERYWHERE, "The PSS of mapped regular files, such as code and fonts."),
    UNNAMED_RESIDENT("Unnamed", Adds.WITHIN_PROCESS, "Resident bytes of anonymous mappings that have no name."),
    UNNAMED_PSS("Unnamed (PSS)", Adds.EVERYWHERE, "The PSS of anonymous mappings that have no name."),
    PRIVATE_FOOTPRINT(
            "Private footprint", Adds.EVERYWHERE, "Chromium's own measure: anonymous resident memory plus swap."),
    SHARED_FOOTPRINT("Shared footprint", Adds.EVERYWHERE, "The process's part of Chromium's shared-memory segments."),
    PEAK_RESIDENT("Peak resident", Adds.NEVER, "The highest RSS since the previous dump, or since the process began."),
    GPU("GPU", Adds.WITHIN_PROCESS, "GPU and DMA-BUF memory that the process holds outside its RSS."),
    TOTAL_PSS("Total PSS", Adds.EVERYWHERE, "PSS as dumpsys meminfo prints it: with graphics memory and swap PSS."),
    TOTAL_RSS("Total RSS", Adds.WITHIN_PROCESS, "RSS as dumpsys meminfo prints it: with graphics memory."),
    PRIVATE_UNEVICTABLE(
            "Private unevictable", Adds.EVERYWHERE, "The part of private that is dirty, anonymous or locked."),
    SHARED_APP(
            "Shared in app", Adds.WITHIN_PROCESS, "Bytes shared only among the app's own processes, counted in full."),
    SHARED_APP_SHARE(
            "Share of shared in app", Adds.EVERYWHERE, "The process's fair part of the bytes shared within the app."),
    SHARED_OTHER("Shared outside", Adds.WITHIN_PROCESS, "Bytes that a process outside the app maps too."),
    FOOTPRINT(
            "Footprint",
            Adds.EVERYWHERE,
            "Private bytes plus a fair part of those shared in the app: what ending it frees."),
    PRIVATE_POPULATED(
            "Private populated", Adds.EVERYWHERE, "Private bytes, with compressed pages at their original size."),
    PSS_POPULATED("Scaled populated", Adds.EVERYWHERE, "Scaled bytes, with compressed pages at their original size."),
    RESIDENT_POPULATED(
            "Total populated", Adds.WITHIN_PROCESS, "Total bytes, with compressed pages at their original size."),
    BUCKETED("In buckets", Adds.WITHIN_PROCESS, "Bytes that a bucket definition or the kernel accounts for."),
    TOTAL("RAM", Adds.NEVER, "All the RAM of the device."),
    FREE("Free", Adds.NEVER, "RAM that nothing uses."),
    TOTAL_RAM("Total RAM", Adds.NEVER, "All the RAM that the kernel manages."),
    FREE_RAM("Free RAM", Adds.NEVER, "RAM that is free, or held by caches and cached apps."),
    USED_RAM("Used RAM", Adds.NEVER, "RAM used by running processes and the kernel."),
    LOST_RAM("Lost RAM", Adds.NEVER, "RAM that Android cannot account for; negative when it counts some twice."),
    ZRAM("ZRAM", Adds.NEVER, "RAM that holds compressed swap.");

    /** Over what a metric may be summed without counting anything twice. */
    enum Adds {
        NEVER,
        WITHIN_PROCESS,
        EVERYWHERE
    }

    private final String id = name().toLowerCase(Locale.ROOT);
    private final String label;
    private final Adds adds;
    private final String explanation;

    Metric(String label, Adds adds, String explanation) {
        this.label = label;
        this.adds = adds;
        this.explanation = explanation;
    }

    /** The name in exports and on the command line. */
    public String id() {
        return id;
    }

    public String label() {
        return label;
    }

    public Unit unit() {
        return this == COUNT ? Unit.COUNT : Unit.BYTES;
    }

    /** One sentence on what the figure means. */
    public String explanation() {
        return explanation;
    }

    Adds adds() {
        return adds;
    }
}
