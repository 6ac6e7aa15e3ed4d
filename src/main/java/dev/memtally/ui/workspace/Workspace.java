package dev.memtally.ui.workspace;

import dev.memtally.ui.settings.Settings;
import dev.memtally.ui.state.CaptureState;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** The open captures and the one in front, with the services that every part of the window needs. */
public final class Workspace {
    private final ObservableList<CaptureTab> tabs = FXCollections.observableArrayList();
    private final ObservableList<CaptureState> states = FXCollections.observableArrayList();
    private final ObjectProperty<Optional<CaptureTab>> front = new SimpleObjectProperty<>(Optional.empty());
    private final Notices notices = new Notices();
    private final Jobs jobs = new Jobs(notices);
    private final Settings settings;
    private final FileDialogs dialogs;

    public Workspace(Settings settings, FileDialogs dialogs) {
        this.settings = settings;
        this.dialogs = dialogs;
    }

    public Settings settings() {
        return settings;
    }

    public FileDialogs dialogs() {
        return dialogs;
    }

    public Notices notices() {
        return notices;
    }

    public Jobs jobs() {
        return jobs;
    }

    /** Changed only through {@link #add} and {@link #close}. */
    public ObservableList<CaptureTab> tabs() {
        return tabs;
    }

    /** The state of each tab, in the same order. */
    public ObservableList<CaptureState> states() {
        return states;
    }

    public ReadOnlyObjectProperty<Optional<CaptureTab>> front() {
        return front;
    }

    /** A value of whichever tab is in front. */
    public <T> ObservableValue<T> ofFront(Function<CaptureTab, ObservableValue<T>> value, T withoutTab) {
        return front.map(tab -> tab.orElse(null)).flatMap(value).orElse(withoutTab);
    }

    public void withFront(Consumer<CaptureTab> action) {
        front.get().ifPresent(action);
    }

    public void add(CaptureTab tab) {
        addBehind(tab);
        bringToFront(tab);
    }

    void addBehind(CaptureTab tab) {
        tabs.add(tab);
        states.add(tab.state());
    }

    public void bringToFront(CaptureTab tab) {
        front.set(Optional.of(tab));
    }

    /** Goes that many tabs to the right, and around at the end. */
    public void cycle(int distance) {
        withFront(tab -> bringToFront(tabs.get(Math.floorMod(tabs.indexOf(tab) + distance, tabs.size()))));
    }

    /** Closes a tab unless its origin objects, and says whether it did. */
    public boolean close(CaptureTab tab) {
        if (!tab.origin().mayClose()) {
            return false;
        }
        if (tabs.size() == 1) {
            front.set(Optional.empty());
        } else if (front.get().equals(Optional.of(tab))) {
            cycle(tabs.indexOf(tab) == tabs.size() - 1 ? -1 : 1);
        }
        tabs.remove(tab);
        states.remove(tab.state());
        tab.origin().close();
        return true;
    }

    /** Closes every tab or, at the first that objects, stops and says so. */
    public boolean closeAll() {
        for (CaptureTab tab : List.copyOf(tabs)) {
            if (!close(tab)) {
                return false;
            }
        }
        jobs.cancelAll();
        return true;
    }
}
