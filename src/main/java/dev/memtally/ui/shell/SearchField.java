package dev.memtally.ui.shell;

import dev.memtally.ui.state.CaptureState;
import dev.memtally.ui.state.Page;
import dev.memtally.ui.workspace.Workspace;
import java.util.Optional;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;

/** Searches the capture in front as the user types. Emptying it leads back to where the search began. */
final class SearchField extends TextField {
    static final KeyCombination SHORTCUT = KeyCombination.valueOf("Shortcut+F");

    SearchField(Workspace workspace) {
        setId("search");
        setPromptText("Search all processes   " + SHORTCUT.getDisplayText());
        setAccessibleText("Search all processes and views");
        disableProperty().bind(workspace.front().map(Optional::isEmpty));
        workspace.ofFront(tab -> tab.state().searchText(), "").subscribe(text -> {
            if (!text.equals(getText())) {
                setText(text);
            }
        });
        textProperty()
                .subscribe((old, text) -> workspace.withFront(tab -> {
                    if (!text.equals(tab.state().searchText().get())) {
                        search(tab.state(), text);
                    }
                }));
        setOnAction(event -> workspace.withFront(tab -> search(tab.state(), getText())));
        addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                clear();
            }
        });
    }

    private static void search(CaptureState state, String text) {
        state.searchText().set(text);
        if (!text.isEmpty()) {
            state.select(at -> at.withPage(Page.SEARCH));
            return;
        }
        while (state.selection().get().page() == Page.SEARCH
                && state.canGoBack().getValue()) {
            state.goBack();
        }
    }
}
