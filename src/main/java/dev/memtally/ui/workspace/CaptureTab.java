package dev.memtally.ui.workspace;

import dev.memtally.model.Capture;
import dev.memtally.ui.state.CaptureState;

/** One open capture. */
public record CaptureTab(CaptureState state, Origin origin) {
    public Capture capture() {
        return state.capture().get();
    }

    /** False for a pipe or a live source. */
    public boolean canReload() {
        return origin instanceof FileOrigin files && files.canReload();
    }
}
