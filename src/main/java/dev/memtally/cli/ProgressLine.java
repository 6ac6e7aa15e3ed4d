package dev.memtally.cli;

import dev.memtally.report.Printable;
import java.util.concurrent.TimeUnit;
import java.util.function.DoubleConsumer;

/** One line on a terminal that says how much has been read. A quick read shows nothing. */
final class ProgressLine implements DoubleConsumer, AutoCloseable {
    private static final long QUIET_NANOS = TimeUnit.MILLISECONDS.toNanos(500);

    private final Console console;
    private final long startNanos = System.nanoTime();
    private String shown = "";

    ProgressLine(Console console) {
        this.console = console;
    }

    @Override
    public synchronized void accept(double fraction) {
        if (console.isTerminal() && System.nanoTime() - startNanos > QUIET_NANOS) {
            show(fraction > 0 ? "Reading... " + (int) (fraction * 100) + "%" : "Reading...");
        }
    }

    @Override
    public synchronized void close() {
        show("");
    }

    synchronized void show(String text) {
        if (!text.equals(shown)) {
            console.err().print("\r" + " ".repeat(shown.length()) + "\r" + Printable.line(text));
            console.err().flush();
            shown = text;
        }
    }
}
