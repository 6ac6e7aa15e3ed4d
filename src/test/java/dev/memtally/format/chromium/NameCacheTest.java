package dev.memtally.format.chromium;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class NameCacheTest {
    private final List<String> computed = new ArrayList<>();
    private final NameCache<String> cache = new NameCache<>(name -> {
        computed.add(name);
        return name;
    });

    @Test
    void eachNameIsComputedOnceAsTheCacheGrows() {
        for (int round = 0; round < 2; round++) {
            for (int number = 0; number < 5000; number++) {
                assertThat(get("näme" + number)).isEqualTo("näme" + number);
            }
        }

        assertThat(computed).hasSize(5000);
    }

    @Test
    void aFullCacheStartsAfreshAndStaysRight() {
        String filler = "x".repeat(1 << 20);
        get("first");
        for (int number = 0; number < 34; number++) {
            assertThat(get(number + filler)).startsWith(number + "x");
        }
        computed.clear();

        assertThat(get("first")).isEqualTo("first");
        assertThat(computed).containsExactly("first");
    }

    private String get(String name) {
        byte[] framed = ("<" + name + ">").getBytes(UTF_8);
        return cache.get(framed, 1, framed.length - 2);
    }
}
