package dev.memtally.model;

/** What the user should know about how an input was read, as whole sentences. */
public record Diagnostic(Severity severity, String message) {
    public enum Severity {
        /** Nothing is wrong, but the user may have expected more: how to capture it. */
        ADVICE,
        /** Something in the input is odd, and the figures stand. */
        WARNING,
        /** Part of the input is missing or could not be read, so the figures are incomplete. */
        DATA_LOSS
    }
}
