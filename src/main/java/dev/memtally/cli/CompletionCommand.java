package dev.memtally.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintWriter;
import picocli.AutoComplete;
import picocli.CommandLine.Command;

@Command(description = "Print the completion script for bash and zsh.", footer = "  source <(memtally completion)")
final class CompletionCommand extends Subcommand {
    @Override
    Status run(Console console) {
        new PrintWriter(console.out(), true, UTF_8).println(AutoComplete.bash("memtally", Commands.withAllCommands()));
        return Status.DONE;
    }
}
