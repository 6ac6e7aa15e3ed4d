package dev.memtally.model;

/** A fact about a node that is shown but never computed with, such as a texture's format. */
public record Attribute(String name, String text) {
    public static Attribute of(String name, long value, Unit unit) {
        return new Attribute(name, unit.format(value));
    }
}
