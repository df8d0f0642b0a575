package sower.examples;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import sower.board.Board;
import sower.board.BoardNotation;
import sower.board.Seats;
import sower.core.Feature;
import sower.core.Program;
import sower.game.Position;
import sower.game.State;
import sower.text.Columns;

/** Writes a game that was played as an examples file, a step to each decision. */
public final class ExampleWriter {
  private ExampleWriter() {}

  /**
   * The text of the file.
   *
   * @param start the state at the first decision
   * @param from the position that it was set up at, or null for the start of the game
   */
  public static String write(
      String ruleset, String name, State start, @Nullable Position from, List<Integer> decisions) {
    State state = start.copy();
    var text =
        new StringBuilder(
            "version: "
                + Example.VERSION
                + "\nruleset: "
                + quoted(ruleset)
                + "\nexamples:\n  - name: "
                + quoted(name)
                + "\n");
    if (from != null) {
      text.append("    from: {").append(position(from, state.game().program())).append("}\n");
    }
    text.append("    steps:\n      - {").append(after(state)).append("}\n");
    for (int decision : decisions) {
      state.apply(decision);
      text.append("      - {play: ")
          .append(quoted(state.game().decisions().name(decision)))
          .append(", ")
          .append(after(state))
          .append("}\n");
    }
    return text.toString();
  }

  private static String after(State state) {
    return "board: "
        + quoted(state.board())
        + ", captured: "
        + state.position().captured()
        + (state.isOver()
            ? ", result: " + state.result().word()
            : ", next: " + Seats.name(state.mover()));
  }

  /** The keys of a position, leaving out what the ruleset has no use for. */
  public static String position(Position position, Program program) {
    Board board = program.board();
    List<String> keys =
        new ArrayList<>(
            List.of(
                "board: " + quoted(BoardNotation.write(board, position.seeds()::get)),
                "captured: " + position.captured(),
                "next: " + Seats.name(position.next())));
    if (program.has(Feature.RESERVES)) {
      keys.add("reserve: " + position.reserve());
    }
    if (position.round() > 1) {
      keys.add("round: " + position.round());
    }
    if (!position.owners().isEmpty()) {
      keys.add("owners: " + braced(position.owners(), board::name, Seats::name));
    }
    if (position.marks() != null && !program.layout().marks().isEmpty()) {
      keys.add("marks: " + braced(position.marks(), board::name, List::toString));
    }
    if (position.clockwise() != null && program.has(Feature.CHANGING_DIRECTION)) {
      keys.add("direction: " + (position.clockwise() ? "cw" : "ccw"));
    }
    Map<String, String> state = new TreeMap<>();
    if (position.starter() != null && program.has(Feature.ROUNDS)) {
      state.put("starter", Seats.name(position.starter()));
    }
    position
        .counters()
        .forEach(
            (counter, values) ->
                state.put(
                    counter, values.size() == 1 ? values.get(0).toString() : values.toString()));
    if (!state.isEmpty()) {
      keys.add("state: " + braced(state, key -> key, value -> value));
    }
    return String.join(", ", keys);
  }

  private static <K, V> String braced(
      Map<K, V> entries, Function<K, String> key, Function<V, String> value) {
    return entries.entrySet().stream()
        .map(entry -> key.apply(entry.getKey()) + ": " + value.apply(entry.getValue()))
        .collect(Collectors.joining(", ", "{", "}"));
  }

  private static String quoted(String text) {
    return "\"" + Columns.printable(text).replace("\\", "\\\\").replace("\"", "\\\"") + "\"";
  }
}
