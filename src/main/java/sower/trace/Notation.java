package sower.trace;

import java.util.Collection;
import java.util.Optional;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import sower.board.Board;
import sower.board.Seats;
import sower.core.Ending;
import sower.game.State;
import sower.text.Refusal;
import sower.text.Span;

/** Reads decisions as people write them. */
public final class Notation {
  private Notation() {}

  /**
   * The decision of that name, legal or not. On two rows a number is that hole from the mover's
   * left.
   */
  public static Optional<Integer> find(State state, String name) {
    Board board = state.game().board();
    if (board.rows() == 2 && name.matches("[0-9]{1,4}")) {
      int number = Integer.parseInt(name);
      return number >= 1 && number <= board.columns()
          ? Optional.of(board.outerRow(state.mover())[number - 1])
          : Optional.empty();
    }
    return state.game().decisions().find(name);
  }

  /** A legal decision, or a {@link Refusal} that lists the legal ones. */
  public static int decision(State state, String name, Span at) {
    return find(state, name)
        .filter(state::isLegal)
        .orElseThrow(
            () ->
                new Refusal(
                    "illegal",
                    at,
                    whyNot(state, name),
                    state.isOver() ? null : "Choose from " + names(state, state.legal()) + "."));
  }

  /** Why a decision cannot be made. */
  public static String whyNot(State state, String name) {
    if (state.isOver()) {
      return "the game is over before `" + name + "`";
    }
    return find(state, name).isEmpty()
        ? "`" + name + "` is neither a hole of this board nor a decision of this game"
        : "`" + name + "` is not open to " + decider(state) + " here";
  }

  public static String names(State state, Collection<Integer> decisions) {
    return decisions.stream().map(state.game().decisions()::name).collect(Collectors.joining(", "));
  }

  /** Who is to decide, as a word. */
  public static String decider(State state) {
    return state.decider() == Seats.NOBODY ? "chance" : Seats.name(state.decider());
  }

  /** How a game that is over came out, as a sentence. */
  public static String outcome(State state) {
    String score =
        state.ending() == Ending.MOST_SEEDS
            ? ", "
                + Math.max(state.captured(Seats.SOUTH), state.captured(Seats.NORTH))
                + " to "
                + Math.min(state.captured(Seats.SOUTH), state.captured(Seats.NORTH))
            : "";
    return switch (state.result()) {
      case SOUTH, NORTH -> StringUtils.capitalize(state.result().word()) + " wins" + score + ".";
      case DRAW -> "The game is drawn" + score + ".";
      case UNFINISHED -> "The game is unfinished: " + state.ending().reason() + ".";
    };
  }
}
