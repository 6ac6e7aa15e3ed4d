package dev.memtally.format.chromium;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RolesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Browser                                                            | Browser
            GPU Process                                                        | GPU
            Extension Renderer                                                 | Extension renderer
            WebUI Top Renderer                                                 | WebUI renderer
            Service: video_capture.mojom.VideoCaptureService                   | Video capture service
            /usr/lib/chromium/chromium --type=renderer --top-chrome-webui      | WebUI renderer
            chrome --type=utility --utility-sub-type=tracing.mojom.TracingService | Tracing service
            /opt/cobalt/loader_app --url=https://example.com/tv                | loader_app
            """)
    void aProcessGoesByItsRole(String nameInTrace, String role) {
        assertThat(Roles.ofName(nameInTrace)).isEqualTo(role);
    }
}
