package dev.memtally.format.mappings;

import dev.memtally.model.NodePath;

/**
 * All that follows from a mapping's name.
 *
 * @param name as the leaf is called; empty for an anonymous mapping that has none
 * @param parent the class, and any finer group within it
 */
record MappingKind(String name, MappingClass mappingClass, NodePath parent, boolean isFile) {
    static final String BSS_SUFFIX = " [bss]";
    private static final String DELETED_SUFFIX = " (deleted)";

    /** A library's bss is anonymous memory, which goes beside the library as {@code libc.so [bss]}. */
    static MappingKind of(String writtenName) {
        boolean isBss = writtenName.endsWith(BSS_SUFFIX);
        String name = withoutSuffix(withoutSuffix(writtenName, BSS_SUFFIX), DELETED_SUFFIX);
        MappingClass found = MappingRules.classOf(name);
        String group = MappingRules.groupOf(found, name);
        return new MappingKind(
                isBss ? name + BSS_SUFFIX : name,
                found,
                group.isEmpty() ? found.path() : found.path().child(group),
                !isBss && MappingRules.isRegularFile(name));
    }

    boolean isUnnamed() {
        return name.isEmpty();
    }

    String leafName() {
        return isUnnamed() ? "[anon]" : name;
    }

    /** Whether its executable mappings are shown apart from its others. Chrome runs straight from its APK. */
    boolean keepsCodeApart() {
        return isUnnamed() || mappingClass == MappingClass.APK;
    }

    /** Where the leaf goes if it holds an executable mapping. */
    NodePath parentOfCode() {
        if (keepsCodeApart()) {
            return mappingClass.path().child(isUnnamed() ? "JIT" : "Native code");
        }
        boolean isProgram = isFile && parent.equals(MappingClass.OTHER_MMAP.path());
        return isProgram ? parent.child("Executables") : parent;
    }

    private static String withoutSuffix(String text, String suffix) {
        return text.endsWith(suffix) ? text.substring(0, text.length() - suffix.length()) : text;
    }
}
