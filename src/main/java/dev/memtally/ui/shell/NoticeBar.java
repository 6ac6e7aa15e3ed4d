package dev.memtally.ui.shell;

import dev.memtally.ui.widgets.Prose;
import dev.memtally.ui.workspace.Notices;
import dev.memtally.ui.workspace.Notices.Notice;
import javafx.animation.PauseTransition;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.util.Duration;
import org.controlsfx.control.NotificationPane;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Slides the current notice over the bottom of some content, where it hides no control. Good news leaves by itself; an error waits to be read. */
final class NoticeBar extends NotificationPane {
    private static final PseudoClass ERROR = PseudoClass.getPseudoClass("error");

    private final PauseTransition untilGone = new PauseTransition(Duration.seconds(4));

    NoticeBar(Notices notices, Node content) {
        super(content);
        setId("notice");
        setShowFromTop(false);
        untilGone.setOnFinished(event -> notices.dismiss());
        setOnHiding(event -> notices.dismiss());
        notices.current().subscribe(notice -> {
            untilGone.stop();
            notice.ifPresentOrElse(this::tell, this::hide);
        });
    }

    private void tell(Notice notice) {
        pseudoClassStateChanged(ERROR, notice.isError());
        setGraphic(new FontIcon(notice.isError() ? Feather.ALERT_CIRCLE : Feather.CHECK_CIRCLE));
        setText(Prose.of(notice.text()));
        show();
        if (!notice.isError()) {
            untilGone.playFromStart();
        }
    }
}
