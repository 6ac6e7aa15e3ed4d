package dev.memtally.model;

/** Where a node is in any snapshot of a capture. The pid may be {@link ProcessInfo#ALL}. */
public record NodeRef(long pid, View view, NodePath path) {}
