package dev.memtally.ui.chart.gauge;

import dev.memtally.analysis.Attribution;
import dev.memtally.analysis.Gauge;
import dev.memtally.model.ProcessInfo;
import dev.memtally.ui.state.CaptureState;
import dev.memtally.ui.state.Latest;
import dev.memtally.ui.state.Shown;
import java.math.BigDecimal;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** The gauge of the selected process, view and moment. */
final class GaugeModel {
    /** The subject is whose memory is judged, which is not always the selected process's. */
    record Judged(Gauge gauge, String subject) {}

    private final CaptureState state;
    private final ObjectProperty<Judged> judged =
            new SimpleObjectProperty<>(new Judged(new Gauge.NotApplicable(""), ""));

    GaugeModel(CaptureState state) {
        this.state = state;
        var work = new Latest();
        state.shown().subscribe(shown -> work.submit(() -> judge(shown), judged::set));
    }

    ObservableValue<Judged> judged() {
        return judged;
    }

    /** Takes {@code 85}, {@code 82,5} or {@code 90 %}. Anything that is no percentage leaves the target as it was. */
    void setTarget(String typed) {
        String number = typed.replace('%', ' ').replace(',', '.').strip();
        if (number.matches("\\d{1,3}(\\.\\d{1,4})?") && Double.parseDouble(number) <= 100) {
            state.targetPercent().set(Double.parseDouble(number));
        }
    }

    String targetAsTyped() {
        return BigDecimal.valueOf(state.targetPercent().get())
                .stripTrailingZeros()
                .toPlainString();
    }

    private static Judged judge(Shown shown) {
        Gauge gauge = Attribution.of(shown.capture(), shown.snapshot(), shown.pid(), shown.view());
        long pid = gauge instanceof Gauge.Reading reading ? reading.pid() : shown.pid();
        boolean isDevice = pid == ProcessInfo.ALL && shown.pid() != pid;
        return new Judged(
                gauge, isDevice ? "Whole device" : shown.capture().process(pid).titleWithPid());
    }
}
