package dev.memtally.format.fuchsia;

import dev.memtally.format.Json;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.core.JsonParser;

/** Walks a JSON array of rows, of which the first names the columns. Columns that were not asked for are skipped. */
final class JsonTable {
    static final int END_OF_ROW = -1;

    private final JsonParser parser;
    private final String rowTitle;

    /** For each column of the input, its index among the wanted ones, or -1. */
    private final int[] wantedAs;

    private int cellsRead;

    /** Reads the header, which must have the first {@code requiredCount} of the wanted columns. */
    JsonTable(JsonParser parser, String name, List<String> wanted, int requiredCount) {
        this.parser = parser;
        rowTitle = "a row of " + name;
        Json.expectArray(parser, name);
        parser.nextToken();
        Json.expectArray(parser, "the header of " + name);
        var header = new ArrayList<String>();
        while (Json.nextElement(parser)) {
            header.add(Values.text(parser, "a column's name in the header of " + name));
        }
        for (String column : wanted.subList(0, requiredCount)) {
            if (!header.contains(column)) {
                throw Json.fault(parser, name + " has no column \"" + column + "\"");
            }
        }
        wantedAs = new int[header.size()];
        for (int column = 0; column < wantedAs.length; column++) {
            wantedAs[column] = wanted.indexOf(header.get(column));
        }
    }

    boolean nextRow() {
        if (!Json.nextElement(parser)) {
            return false;
        }
        Json.expectArray(parser, rowTitle);
        cellsRead = 0;
        return true;
    }

    /** Moves the parser to the row's next wanted cell, and returns its index among the wanted columns. */
    int nextCell() {
        while (Json.nextElement(parser)) {
            if (cellsRead == wantedAs.length) {
                throw Json.fault(parser, rowTitle + " has more values than its header has columns");
            }
            int column = wantedAs[cellsRead++];
            if (column >= 0) {
                return column;
            }
            parser.skipChildren();
        }
        if (cellsRead < wantedAs.length) {
            throw Json.fault(parser, rowTitle + " has fewer values than its header has columns");
        }
        return END_OF_ROW;
    }
}
