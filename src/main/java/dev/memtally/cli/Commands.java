package dev.memtally.cli;

import dev.memtally.format.InputException;
import java.io.File;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Option;
import picocli.CommandLine.UnmatchedArgumentException;

/** The list of commands. picocli is given only the one that is asked for, since each takes time to set up. */
final class Commands {
    private static final int HELP_WIDTH = 100;

    private Commands() {}

    /** In the order of the help. */
    private static Map<String, Subcommand> all() {
        var commands = new LinkedHashMap<String, Subcommand>();
        commands.put("report", new ReportCommand());
        commands.put("tree", new TreeCommand());
        commands.put("leaks", new LeaksCommand());
        commands.put("diff", new DiffCommand());
        commands.put("check", new CheckCommand());
        commands.put("search", new SearchCommand());
        commands.put("sharing", new SharingCommand());
        commands.put("export", new ExportCommand());
        commands.put("record", new RecordCommand());
        commands.put("completion", new CompletionCommand());
        return commands;
    }

    static Optional<Subcommand> named(String name) {
        return Optional.ofNullable(all().get(name));
    }

    static Status run(String name, Subcommand command, List<String> args, Console console) throws InputException {
        CommandLine parser = configured(new CommandLine(command)).setCommandName("memtally " + name);
        return parser.parseArgs(args.toArray(String[]::new)).isUsageHelpRequested()
                ? printHelp(parser, console)
                : command.run(console);
    }

    /** For arguments that start with no command, and are not all files: help, the version, or a mistake. */
    static Status runWithoutCommand(List<String> args, Console console) throws InputException {
        switch (args.get(0)) {
            case "-V", "--version" -> {
                String version = Objects.requireNonNullElse(
                        Commands.class.getPackage().getImplementationVersion(), "(unpackaged)");
                console.print(out -> out.write("Memtally " + version + "\n"));
                return Status.DONE;
            }
            case "-h", "--help", "help" -> {
                Optional<Subcommand> topic = args.stream().skip(1).findFirst().flatMap(Commands::named);
                return topic.isPresent()
                        ? run(args.get(1), topic.get(), List.of("--help"), console)
                        : printHelp(withAllCommands(), console);
            }
            default -> throw new CommandException(whatIsWrong(args));
        }
    }

    static CommandLine withAllCommands() {
        var root = new CommandLine(new Root());
        all().forEach(root::addSubcommand);
        return configured(root);
    }

    private static String whatIsWrong(List<String> args) {
        String word = args.stream()
                .filter(arg -> !arg.equals("-") && !new File(arg).exists())
                .findFirst()
                .orElseThrow();
        if (word.startsWith("-") || named(word).isPresent()) {
            return "The command comes first, then its inputs and options: 'memtally report FILE'. Try 'memtally --help'.";
        }
        if (!word.equals(args.get(0)) || !word.chars().allMatch(Character::isLetter)) {
            return word + ": no such file or folder.";
        }
        String guess = Misuse.guessAt(new UnmatchedArgumentException(withAllCommands(), List.of(word)));
        return "There is no command or file called '" + word + "'."
                + (guess.isEmpty() ? " Try 'memtally --help'." : guess);
    }

    private static CommandLine configured(CommandLine parser) {
        return parser.setCaseInsensitiveEnumValuesAllowed(true).setExpandAtFiles(false);
    }

    private static Status printHelp(CommandLine parser, Console console) {
        parser.getCommandSpec()
                .usageMessage()
                .width(HELP_WIDTH)
                .longOptionsMaxWidth(30)
                .sortOptions(false)
                .abbreviateSynopsis(true)
                .descriptionHeading("%n")
                .parameterListHeading("%n")
                .commandListHeading("%nCommands:%n")
                .footerHeading("%nExamples:%n");
        String help = parser.setSeparator(" ").getUsageMessage(Ansi.OFF);
        console.print(out -> out.write(help.replace(System.lineSeparator(), "\n")));
        return Status.DONE;
    }

    @Command(
            name = "memtally",
            customSynopsis = {
                "memtally [INPUT...]                   open the window",
                "       memtally COMMAND [OPTIONS] INPUT...   answer on the command line"
            },
            description = {
                "Shows who holds the memory, what is shared or unexplained, what grew and what leaked. Reads Chromium"
                        + " traces and heap profiles, Cobalt dumps, ANGLE logs, Android's and Linux's memory reports"
                        + " and Fuchsia captures, plain, gzipped or zipped.",
                ""
            },
            footer = {
                "  memtally trace.pftrace",
                "  memtally report trace.json.gz",
                "  memtally check dump.json --min-attribution 80",
                "  adb shell dumpsys meminfo com.example.app | memtally tree -",
                "",
                "Exit status: 0 done, 1 a check failed, 2 bad usage or a file that cannot be read or written.",
                "'memtally COMMAND --help' lists a command's options."
            })
    static final class Root {
        @Option(
                names = {"-h", "--help"},
                usageHelp = true,
                description = "Show this help.")
        boolean help;

        @Option(
                names = {"-V", "--version"},
                versionHelp = true,
                description = "Show the version.")
        boolean version;
    }
}
