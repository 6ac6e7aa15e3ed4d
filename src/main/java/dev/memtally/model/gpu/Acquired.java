package dev.memtally.model.gpu;

import java.util.Locale;

/** How a process came by a piece of GPU memory. It is the first level of the GPU view. */
public enum Acquired {
    ALLOCATED,
    IMPORTED;

    private final String nodeName = name().toLowerCase(Locale.ROOT);

    public String nodeName() {
        return nodeName;
    }
}
