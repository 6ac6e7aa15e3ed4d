package dev.memtally.ui.state;

/** What fills the middle of the window. */
public enum Page {
    OVERVIEW,
    /** The tree of the selection's view. */
    VIEW,
    SHARING,
    COMPARE,
    SEARCH
}
