package dev.memtally.analysis.gpu;

import dev.memtally.model.NodePath;
import dev.memtally.model.Unit;
import dev.memtally.model.gpu.GpuLog;
import dev.memtally.model.gpu.GpuObject;
import dev.memtally.model.gpu.GpuRun;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;

/**
 * Objects that a run holds at some position of the log.
 *
 * @param objects oldest first
 */
public record HeldObjects(GpuRun run, List<GpuObject> objects) {
    /** What the objects of a group have in common. */
    public enum By {
        TYPE,
        SIZE,
        CALL
    }

    /** What a run had not released when it, or the log, ended. */
    public static HeldObjects atEnd(GpuLog log, GpuRun run) {
        return new HeldObjects(run, log.heldAt(run, log.eventCount()));
    }

    /** The objects acquired after position {@code from} and by position {@code to}, and still held at {@code heldAt}. */
    public static HeldObjects between(GpuLog log, GpuRun run, int from, int to, int heldAt) {
        return new HeldObjects(
                run,
                log.heldAt(run, heldAt).stream()
                        .filter(object -> object.position() > from && object.position() <= to)
                        .toList());
    }

    /** The same for every run that has any such object, in order of the runs' start. */
    public static List<HeldObjects> between(GpuLog log, int from, int to, int heldAt) {
        return log.runs().stream()
                .filter(run -> run.startPosition() <= to && run.endPosition() > from)
                .map(run -> between(log, run, from, to, heldAt))
                .filter(held -> !held.objects.isEmpty())
                .toList();
    }

    public long bytes() {
        return bytesOf(objects);
    }

    /** Largest first. */
    public List<Group> groupedBy(Set<By> keys) {
        var members = new LinkedHashMap<Key, List<GpuObject>>();
        for (GpuObject object : objects) {
            members.computeIfAbsent(Key.of(object, keys), unused -> new ArrayList<>())
                    .add(object);
        }
        return members.entrySet().stream()
                .map(entry -> new Group(entry.getKey(), bytesOf(entry.getValue()), entry.getValue()))
                .sorted(Comparator.comparingLong(Group::bytes).reversed())
                .toList();
    }

    private static long bytesOf(List<GpuObject> objects) {
        return objects.stream().mapToLong(GpuObject::sizeBytes).sum();
    }

    /** Objects that are alike, oldest first. */
    public record Group(Key key, long bytes, List<GpuObject> objects) {}

    /** Each part is present if it was grouped by. A call is the empty text where none was traced. */
    public record Key(Optional<NodePath> bucket, OptionalLong sizeBytes, Optional<String> call) {
        private static Key of(GpuObject object, Set<By> keys) {
            return new Key(
                    keys.contains(By.TYPE) ? Optional.of(object.bucket()) : Optional.empty(),
                    keys.contains(By.SIZE) ? OptionalLong.of(object.sizeBytes()) : OptionalLong.empty(),
                    keys.contains(By.CALL) ? Optional.of(object.call()) : Optional.empty());
        }

        /** {@code allocated/Device Memory, 1.0 MiB each, during glTexImage2D}. */
        public String label() {
            var parts = new ArrayList<String>();
            bucket.ifPresent(path -> parts.add(path.toString()));
            sizeBytes.ifPresent(size -> parts.add(Unit.BYTES.format(size) + " each"));
            call.filter(name -> !name.isEmpty()).ifPresent(name -> parts.add("during " + name));
            if (parts.isEmpty()) {
                return call.isPresent() ? "No call traced" : "All objects";
            }
            return String.join(", ", parts);
        }
    }
}
