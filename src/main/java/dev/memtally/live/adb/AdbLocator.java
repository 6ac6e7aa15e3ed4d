package dev.memtally.live.adb;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Finds the user's adb. None is bundled: a client of another version would restart the server that others share. */
public final class AdbLocator {
    public static final String NOT_FOUND =
            "adb was not found. Install Android's platform tools, or set ANDROID_HOME to the SDK's folder.";

    private final Function<String, Optional<String>> environment;
    private final String home;
    private final String program;

    AdbLocator(Function<String, Optional<String>> environment, String home, String program) {
        this.environment = environment;
        this.home = home;
        this.program = program;
    }

    public static AdbLocator ofThisMachine() {
        return new AdbLocator(
                name -> Optional.ofNullable(System.getenv(name)),
                System.getProperty("user.home"),
                File.separatorChar == '\\' ? "adb.exe" : "adb");
    }

    /** The named SDK's, else the path's, else one in a usual place, as desktop apps may lack the shell's path. */
    public Optional<Path> find() {
        return Stream.of(
                        variable("ANDROID_HOME").map(AdbLocator::toolsOf),
                        variable("ANDROID_SDK_ROOT").map(AdbLocator::toolsOf),
                        variable("PATH").flatMap(path -> Arrays.stream(path.split(File.pathSeparator))),
                        variable("LOCALAPPDATA").map(folder -> toolsOf(folder + "/Android/Sdk")),
                        Stream.of(home + "/Android/Sdk", home + "/Library/Android/sdk", "/usr/lib/android-sdk")
                                .map(AdbLocator::toolsOf),
                        Stream.of("/opt/homebrew/bin", "/usr/local/bin"))
                .flatMap(Function.identity())
                .flatMap(this::programIn)
                .findFirst();
    }

    private Stream<String> variable(String name) {
        return environment.apply(name).filter(value -> !value.isEmpty()).stream();
    }

    private static String toolsOf(String sdk) {
        return sdk + "/platform-tools";
    }

    /** A relative entry of the path would run whatever is called adb in the current folder. */
    private Stream<Path> programIn(String folder) {
        try {
            return Stream.of(Path.of(folder, program))
                    .filter(file -> file.isAbsolute() && Files.isRegularFile(file) && Files.isExecutable(file));
        } catch (InvalidPathException noFolder) {
            return Stream.empty();
        }
    }
}
