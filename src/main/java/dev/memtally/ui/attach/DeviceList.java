package dev.memtally.ui.attach;

import dev.memtally.live.adb.Adb;
import dev.memtally.live.adb.AdbLocator;
import dev.memtally.live.adb.Device;
import dev.memtally.live.adb.DeviceEntry;
import dev.memtally.ui.settings.Settings;
import dev.memtally.ui.state.Latest;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.util.Duration;

/** The devices that adb sees, asked for every second while someone watches. */
final class DeviceList {
    private static final String ADB_SETTING = "adb";

    /** A listed device, and the way to it. */
    record Plugged(DeviceEntry entry, Adb adb) {
        Optional<Device> ifReady() {
            return entry.isReady() ? Optional.of(adb.device(entry)) : Optional.empty();
        }
    }

    private final Machine machine;
    private final Settings settings;
    private final ObservableList<Plugged> devices = FXCollections.observableArrayList();
    private final StringProperty whyEmpty = new SimpleStringProperty("Looking for devices…");
    private final Latest asking = new Latest();
    private final Timeline ticks = new Timeline(new KeyFrame(Duration.seconds(1), event -> refresh()));

    DeviceList(Machine machine, Settings settings) {
        this.machine = machine;
        this.settings = settings;
        ticks.setCycleCount(Animation.INDEFINITE);
    }

    ObservableList<Plugged> devices() {
        return devices;
    }

    ObservableValue<String> whyEmpty() {
        return whyEmpty;
    }

    void setWatched(boolean isWatched) {
        if (isWatched) {
            refresh();
            ticks.play();
        } else {
            ticks.stop();
        }
    }

    /** From now on, and in later runs of the program. */
    void useAdb(Path program) {
        settings.setText(ADB_SETTING, program.toString());
        devices.clear();
        refresh();
    }

    private void refresh() {
        Optional<File> chosen = settings.text(ADB_SETTING).map(File::new);
        asking.submit(() -> list(chosen), this::take);
    }

    private Answer<List<Plugged>> list(Optional<File> chosen) {
        return chosen.filter(File::isFile)
                .map(program -> Adb.at(program.toPath()))
                .or(machine.adb())
                .map(adb -> Answer.to(() -> adb.devices().stream()
                        .map(entry -> new Plugged(entry, adb))
                        .toList()))
                .orElse(Answer.refusal(AdbLocator.NOT_FOUND + " If you have it, choose it with Locate adb."));
    }

    private void take(Answer<List<Plugged>> answer) {
        List<Plugged> now = answer.value().orElse(List.of());
        whyEmpty.set(answer.value().isPresent() ? DeviceEntry.NONE : answer.problem());
        if (!entriesOf(now).equals(entriesOf(devices))) {
            devices.setAll(now);
        }
    }

    private static List<DeviceEntry> entriesOf(List<Plugged> devices) {
        return devices.stream().map(Plugged::entry).toList();
    }
}
