package dev.memtally.format;

import dev.memtally.model.Lazy;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** The start of an unwrapped input, from which its format is recognised. */
public final class Head {
    public static final int SIZE = 64 * 1024;

    private final byte[] bytes;
    private final Supplier<String> text = Lazy.of(this::decode);
    private final Supplier<List<String>> lines = Lazy.of(() -> text().lines().toList());
    private final Supplier<JsonOutline> json = Lazy.of(() -> new JsonOutline(bytes()));

    public Head(byte[] bytes) {
        this.bytes = bytes;
    }

    /** Not a copy: do not change it. */
    public byte[] bytes() {
        return bytes;
    }

    /** Whether the input ends within the head. */
    public boolean isWhole() {
        return bytes.length < SIZE;
    }

    public String text() {
        return text.get();
    }

    /** The last line may be cut short. */
    public List<String> lines() {
        return lines.get();
    }

    /** Where a JSON document starts, past any prompt or notice above it; -1 if no line starts one. */
    public int jsonStart() {
        return json.get().start();
    }

    /** Whether the JSON has one of these keys at its top level. For an array, its elements' keys are {@code []key}. */
    public boolean hasJsonKey(String... keys) {
        Set<String> found = json.get().keys();
        for (String key : keys) {
            if (found.contains(key)) {
                return true;
            }
        }
        return false;
    }

    /** Whether the first document of a {@link JsonSeries} has one of these keys. */
    public boolean hasSeriesKey(String... keys) {
        for (String key : keys) {
            if (hasJsonKey(key, "[]" + key)) {
                return true;
            }
        }
        return false;
    }

    /** Whether the value of one of these top-level keys fills the rest of the head, hiding the keys that follow. */
    public boolean endsWithinJsonKey(String... keys) {
        return !isWhole() && List.of(keys).contains(json.get().openKey());
    }

    private String decode() {
        return new String(bytes, StandardCharsets.UTF_8);
    }
}
