package dev.memtally.ui;

import dev.memtally.ui.state.Latest;
import dev.memtally.ui.widgets.Pictures;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.SnapshotParameters;
import javafx.scene.text.Text;
import javafx.stage.Window;
import org.testfx.util.WaitForAsyncUtils;

/** Drives JavaFX from another thread, for tests, benchmarks and screenshots. */
public final class Fx {
    private static final long PATIENCE_MILLIS = 120_000;

    private Fx() {}

    public static <T> T call(Callable<T> question) {
        return WaitForAsyncUtils.waitForAsyncFx(PATIENCE_MILLIS, question);
    }

    public static void run(Runnable action) {
        call(Executors.callable(action));
    }

    /** Waits until background work is done and its results are laid out. */
    public static void settle() {
        long deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(PATIENCE_MILLIS);
        while (!call(() -> Latest.isAllIdle() && isIdleAfterLayout())) {
            if (System.nanoTime() > deadline) {
                throw new AssertionError("Background work does not end");
            }
            LockSupport.parkNanos(1_000_000);
        }
    }

    public static void screenshot(Scene scene, Path file) {
        settle();
        try {
            Files.createDirectories(file.toAbsolutePath().getParent());
            try (OutputStream out = Files.newOutputStream(file)) {
                Pictures.writePng(call(() -> scene.snapshot(null)), out);
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    public static List<String> textsIn(Node root, String selector) {
        var texts = new ArrayList<String>();
        collectTexts(root.lookup(selector), texts);
        return texts;
    }

    private static boolean isIdleAfterLayout() {
        // A snapshot styles and lays out only what has changed, as a pulse does; applyCss would restyle everything.
        var onePixel = new SnapshotParameters();
        onePixel.setViewport(new Rectangle2D(0, 0, 1, 1));
        for (Window window : List.copyOf(Window.getWindows())) {
            window.getScene().getRoot().snapshot(onePixel, null);
        }
        return Latest.isAllIdle();
    }

    private static void collectTexts(Node node, List<String> texts) {
        if (node == null || !node.isVisible()) {
            return;
        }
        if (node instanceof Text text && !text.getText().isBlank()) {
            texts.add(text.getText().replace('\u00a0', ' '));
        } else if (node instanceof Parent parent) {
            parent.getChildrenUnmodifiable().forEach(child -> collectTexts(child, texts));
        }
    }
}
