package dev.memtally.cli;

import picocli.AutoComplete;
import picocli.CommandLine.Command;

@Command(description = "Print the completion script for bash and zsh.", footer = "  source <(memtally completion)")
final class CompletionCommand extends Subcommand {
    @Override
    Status run(Console console) {
        console.print(out -> out.write(AutoComplete.bash("memtally", Commands.withAllCommands()) + "\n"));
        return Status.DONE;
    }
}
