package dev.memtally.format.angle;

import com.carrotsearch.hppc.IntObjectHashMap;
import dev.memtally.model.gpu.GpuLedger;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Consumer;

/** The processes that are alive at this point of a log, by pid. */
final class Apps {
    private final GpuLedger ledger;
    private final IntObjectHashMap<App> byPid = new IntObjectHashMap<>();

    /** The same, in an order that does not depend on hashing. */
    private final Set<App> oldestFirst = new LinkedHashSet<>();

    Apps(GpuLedger ledger) {
        this.ledger = ledger;
    }

    App get(int pid) {
        App app = byPid.get(pid);
        if (app == null) {
            app = new App(ledger, pid);
            byPid.put(pid, app);
            oldestFirst.add(app);
        }
        return app;
    }

    void end(int pid) {
        App app = byPid.remove(pid);
        if (app != null) {
            oldestFirst.remove(app);
            app.end();
        }
    }

    void endAll() {
        forEach(App::end);
        oldestFirst.clear();
        byPid.release();
    }

    void forEach(Consumer<App> action) {
        oldestFirst.forEach(action);
    }
}
