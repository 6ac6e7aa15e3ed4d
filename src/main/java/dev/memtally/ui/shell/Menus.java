package dev.memtally.ui.shell;

import dev.memtally.model.View;
import dev.memtally.ui.attach.Attaching;
import dev.memtally.ui.capture.CapturePane;
import dev.memtally.ui.export.Export;
import dev.memtally.ui.export.Exporting;
import dev.memtally.ui.state.CaptureState;
import dev.memtally.ui.state.Page;
import dev.memtally.ui.theme.Theme;
import dev.memtally.ui.widgets.Buttons;
import dev.memtally.ui.workspace.CaptureTab;
import dev.memtally.ui.workspace.Opening;
import dev.memtally.ui.workspace.Workspace;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Alert;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCombination;
import javafx.stage.Window;
import javafx.stage.WindowEvent;

/** Every command of the window, with its shortcut. */
final class Menus {
    private static final boolean IS_MAC = System.getProperty("os.name").startsWith("Mac");

    private final Workspace workspace;
    private final Opening opening;
    private final Runnable focusSearch;
    private final Supplier<Optional<CapturePane>> frontPane;
    private final Node content;

    Menus(Workspace workspace, Runnable focusSearch, Supplier<Optional<CapturePane>> frontPane, Node content) {
        this.workspace = workspace;
        this.opening = new Opening(workspace);
        this.focusSearch = focusSearch;
        this.frontPane = frontPane;
        this.content = content;
    }

    MenuBar bar(Attaching attaching) {
        Menu attach = menu("_Attach", attaching.menuItems().toArray(MenuItem[]::new));
        var bar = new MenuBar(
                file(), edit(), view(), go(), attach, menu("_Help", item("About Memtally", "", this::about)));
        bar.setUseSystemMenuBar(true);
        return bar;
    }

    List<MenuItem> exportItems() {
        var exporting = new Exporting(workspace);
        var items = new ArrayList<MenuItem>();
        for (Export export : Export.values()) {
            items.add(onTab(export.label() + "…", "", tab -> exporting.save(tab, export)));
        }
        items.add(new SeparatorMenuItem());
        items.add(onTab(
                "Comparison (HTML)…",
                "",
                tab -> frontPane
                        .get()
                        .flatMap(CapturePane::showComparison)
                        .ifPresent(sides -> exporting.saveComparison(tab, sides))));
        items.add(onTab("This tree (folded stacks)…", "", exporting::saveFoldedStacks));
        items.add(onTab("Picture (PNG)…", "", tab -> exporting.savePicture(tab, content.getScene())));
        return items;
    }

    void compareWithFile() {
        frontPane.get().ifPresent(CapturePane::compareWithFile);
    }

    private Menu file() {
        var recent = new Menu("Open recent");
        Menu export = menu("Export", exportItems().toArray(MenuItem[]::new));
        export.getItems().get(0).setAccelerator(KeyCombination.valueOf("Shortcut+E"));
        Menu file = menu(
                "_File",
                item("Open…", "Shortcut+O", opening::chooseFiles),
                item("Open folder…", "Shortcut+Shift+O", opening::chooseFolder),
                recent,
                onTab("Compare with a file…", "Shortcut+D", tab -> compareWithFile()),
                new SeparatorMenuItem(),
                onlyIf(CaptureTab::canReload, onTab("Reload", "Shortcut+R", opening::reload)),
                onlyIf(
                        tab -> tab.canReload() && tab.capture().views().contains(View.VMOS),
                        onTab("Load bucket definitions…", "", opening::chooseBucketDefinitions)),
                export,
                new SeparatorMenuItem(),
                onTab("Close tab", "Shortcut+W", workspace::close),
                item("Quit", "Shortcut+Q", this::quit));
        file.setOnShowing(event -> listRecent(recent));
        return file;
    }

    private void listRecent(Menu menu) {
        List<File> files = workspace.settings().recent();
        menu.setDisable(files.isEmpty());
        menu.getItems().clear();
        files.forEach(file -> menu.getItems().add(item(file.getPath(), "", () -> opening.openFiles(List.of(file)))));
        menu.getItems().addAll(new SeparatorMenuItem(), item("Clear the list", "", workspace.settings()::clearRecent));
    }

    private Menu edit() {
        return menu(
                "_Edit",
                onPane("Copy row", "Shortcut+C", CapturePane::copyRow),
                onPane("Copy subtree", "Shortcut+Shift+C", CapturePane::copySubtree),
                onPane("Copy findings", "Shortcut+Shift+F", CapturePane::copyFindings),
                item("Paste as a capture", "Shortcut+V", () -> opening.paste(Clipboard.getSystemClipboard())),
                new SeparatorMenuItem(),
                onTab("Search", SearchField.SHORTCUT.getName(), tab -> focusSearch.run()));
    }

    private Menu view() {
        var dark = new CheckMenuItem("Dark theme");
        dark.setAccelerator(KeyCombination.valueOf("Shortcut+Shift+D"));
        dark.setSelected(Theme.current().get() == Theme.DARK);
        dark.setOnAction(event -> (dark.isSelected() ? Theme.DARK : Theme.LIGHT).apply());
        return menu(
                "_View",
                onState("Overview", "Shortcut+1", state -> state.select(at -> at.withPage(Page.OVERVIEW))),
                onState("Tree", "Shortcut+2", state -> state.select(at -> at.withPage(Page.VIEW))),
                onState("Compare", "Shortcut+3", state -> state.select(at -> at.withPage(Page.COMPARE))),
                onPane("Next page", "Shortcut+Shift+N", pane -> pane.turnPage(1)),
                onPane("Previous page", "Shortcut+Shift+P", pane -> pane.turnPage(-1)),
                new SeparatorMenuItem(),
                dark);
    }

    private Menu go() {
        MenuItem back = onState("Back", IS_MAC ? "Shortcut+Open Bracket" : "Alt+Left", CaptureState::goBack);
        MenuItem forward = onState("Forward", IS_MAC ? "Shortcut+Close Bracket" : "Alt+Right", CaptureState::goForward);
        return menu(
                "_Go",
                enabledWhile(workspace.ofFront(tab -> tab.state().canGoBack(), false), back),
                enabledWhile(workspace.ofFront(tab -> tab.state().canGoForward(), false), forward),
                new SeparatorMenuItem(),
                onState("Earlier", "F7", state -> state.selectStep(stepOf(state) - 1)),
                onState("Later", "F8", state -> state.selectStep(stepOf(state) + 1)),
                onState("First moment", "Shift+F7", state -> state.selectStep(0)),
                onState("Last moment", "Shift+F8", state -> state.selectStep(Integer.MAX_VALUE)),
                onState(
                        "Set the baseline here",
                        "Shortcut+B",
                        state -> state.baselineStep().set(stepOf(state))),
                new SeparatorMenuItem(),
                onPane("Processes", "Shortcut+P", CapturePane::focusProcesses),
                onPane("Table", "Shortcut+T", CapturePane::focusTable),
                new SeparatorMenuItem(),
                onTab("Next capture", "Ctrl+Tab", tab -> workspace.cycle(1)),
                onTab("Previous capture", "Ctrl+Shift+Tab", tab -> workspace.cycle(-1)));
    }

    private static int stepOf(CaptureState state) {
        return state.selection().get().step();
    }

    private void quit() {
        Window window = content.getScene().getWindow();
        // Later, as JavaFX 21 on GTK crashes if the window closes during a key press in the search field.
        Platform.runLater(() -> window.fireEvent(new WindowEvent(window, WindowEvent.WINDOW_CLOSE_REQUEST)));
    }

    private void about() {
        var about = new Alert(
                Alert.AlertType.INFORMATION,
                "A memory inspector for Chromium, Cobalt, ANGLE, Android and Fuchsia. "
                        + "Nothing that it reads leaves this machine.");
        about.initOwner(content.getScene().getWindow());
        about.setTitle("About Memtally");
        about.setHeaderText(
                "Memtally " + Objects.toString(Menus.class.getPackage().getImplementationVersion(), ""));
        about.show();
    }

    private MenuItem onPane(String text, String shortcut, Consumer<CapturePane> action) {
        return onTab(text, shortcut, tab -> frontPane.get().ifPresent(action));
    }

    private MenuItem onState(String text, String shortcut, Consumer<CaptureState> action) {
        return onTab(text, shortcut, tab -> action.accept(tab.state()));
    }

    private MenuItem onTab(String text, String shortcut, Consumer<CaptureTab> action) {
        return onlyIf(tab -> true, item(text, shortcut, () -> workspace.withFront(action)));
    }

    private MenuItem onlyIf(Predicate<CaptureTab> applies, MenuItem item) {
        return enabledWhile(workspace.front().map(tab -> tab.filter(applies).isPresent()), item);
    }

    private static MenuItem enabledWhile(ObservableValue<Boolean> condition, MenuItem item) {
        item.disableProperty().bind(condition.map(holds -> !holds));
        return item;
    }

    private static MenuItem item(String text, String shortcut, Runnable action) {
        MenuItem item = Buttons.item(text, action);
        if (!shortcut.isEmpty()) {
            item.setAccelerator(KeyCombination.valueOf(shortcut));
        }
        return item;
    }

    private static Menu menu(String text, MenuItem... items) {
        return new Menu(text, null, items);
    }
}
