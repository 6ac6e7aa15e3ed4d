package dev.memtally.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.memtally.format.Input;
import dev.memtally.format.InputException;
import dev.memtally.format.Opener;
import dev.memtally.format.Source;
import dev.memtally.model.Capture;
import dev.memtally.model.Diagnostic;
import dev.memtally.model.Metric;
import dev.memtally.model.NodePath;
import dev.memtally.model.NodeRef;
import dev.memtally.model.Snapshot;
import dev.memtally.model.View;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Opens inputs as the product does, and picks figures out of them. */
public final class Inputs {
    public static final Path SAMPLES = Path.of("sample-dumps");
    public static final Path FIXTURES = Path.of("src", "test", "resources", "fixtures");

    private Inputs() {}

    /** Every sample and fixture file that is an input on its own. */
    public static List<Path> allFiles() throws IOException {
        try (Stream<Path> samples = Files.walk(SAMPLES);
                Stream<Path> fixtures = Files.walk(FIXTURES)) {
            return Stream.concat(samples, fixtures)
                    .filter(file ->
                            Files.isRegularFile(file) && !file.toString().endsWith(".md"))
                    .sorted()
                    .toList();
        }
    }

    /** A file's content without gzip or a byte-order mark. */
    public static byte[] unwrapped(Path file) throws IOException {
        try (Input input = Input.open(Source.of(file))) {
            return input.stream().readAllBytes();
        }
    }

    public static Capture sample(String name) throws InputException {
        return Opener.read(SAMPLES.resolve(name));
    }

    public static Capture fixture(String name) throws InputException {
        return Opener.read(FIXTURES.resolve(name));
    }

    public static Capture read(String text) throws InputException {
        return read(text.getBytes(UTF_8));
    }

    public static Capture read(byte[] content) throws InputException {
        return Opener.read(Source.of("input", content));
    }

    public static Snapshot last(Capture capture) {
        return capture.snapshots().get(capture.snapshots().size() - 1);
    }

    /** A figure of the last snapshot, by its path as exports write it. */
    public static long value(Capture capture, long pid, View view, String path, Metric metric) {
        return last(capture).value(new NodeRef(pid, view, NodePath.parse(path)), metric);
    }

    public static List<String> messages(Capture capture) {
        return capture.diagnostics().stream().map(Diagnostic::message).toList();
    }
}
