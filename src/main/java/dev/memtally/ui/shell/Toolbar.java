package dev.memtally.ui.shell;

import dev.memtally.ui.attach.Attaching;
import dev.memtally.ui.widgets.Buttons;
import dev.memtally.ui.workspace.Opening;
import dev.memtally.ui.workspace.Workspace;
import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.kordamp.ikonli.feather.Feather;

/** The commonest commands, the tabs of the open captures, the controls of the one in front, and search. */
final class Toolbar extends HBox {
    Toolbar(Workspace workspace, Attaching attaching, Menus menus, SearchField search) {
        setId("toolbar");
        Button back = Buttons.icon(
                Feather.ARROW_LEFT,
                "Back",
                () -> workspace.withFront(tab -> tab.state().goBack()));
        Button forward = Buttons.icon(
                Feather.ARROW_RIGHT,
                "Forward",
                () -> workspace.withFront(tab -> tab.state().goForward()));
        back.disableProperty()
                .bind(workspace.ofFront(tab -> tab.state().canGoBack().map(can -> !can), true));
        forward.disableProperty()
                .bind(workspace.ofFront(tab -> tab.state().canGoForward().map(can -> !can), true));

        Button open = Buttons.of("Open…", new Opening(workspace)::chooseFiles);
        Button compare = Buttons.of("Compare…", menus::compareWithFile);
        MenuButton export = Buttons.menu("Export");
        export.getItems().setAll(menus.exportItems());
        compare.disableProperty().bind(workspace.front().map(Optional::isEmpty));
        export.disableProperty().bind(compare.disableProperty());

        var tabs = new CaptureTabs(workspace);
        setHgrow(tabs, Priority.ALWAYS);
        var ofOrigin = new HBox();
        ofOrigin.setMinWidth(USE_PREF_SIZE);
        workspace
                .front()
                .subscribe(front -> ofOrigin.getChildren()
                        .setAll(front.flatMap(tab -> tab.origin().controls()).stream()
                                .toList()));
        getChildren()
                .addAll(
                        new HBox(back, forward),
                        open,
                        attaching.menuButton("Attach"),
                        compare,
                        export,
                        tabs,
                        ofOrigin,
                        search);
    }
}
