package dev.memtally.ui.attach;

import dev.memtally.live.adb.Device;
import dev.memtally.ui.state.Latest;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ComboBox;

/** Takes the name of something on a device, and offers the names that the device has. */
final class TargetBox extends ComboBox<String> {
    private final DeviceUse use;
    private final Latest listing = new Latest();
    private String suggestion = "";

    TargetBox(DeviceUse use) {
        this.use = use;
        setId("target");
        setEditable(true);
        setMaxWidth(Double.MAX_VALUE);
    }

    /** As it is typed. */
    ObservableValue<String> text() {
        return getEditor().textProperty().orElse("");
    }

    /** Fills in the likeliest name, unless the user has given one. A device that tells none leaves it to the user. */
    void offerThoseOn(Device device) {
        listing.submit(() -> Answer.to(() -> use.targetsOn(device)).value().orElse(List.of()), names -> {
            String typed = text().getValue();
            boolean isOwn = !typed.isEmpty() && !typed.equals(suggestion);
            getItems().setAll(names);
            suggestion = names.isEmpty() ? "" : names.get(0);
            fillIn(isOwn ? typed : suggestion);
        });
    }

    void fillIn(String name) {
        setValue(name);
        getEditor().setText(name);
    }
}
