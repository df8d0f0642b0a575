package sower.players;

import sower.board.Seats;
import sower.core.Feature;
import sower.game.Game;
import sower.game.State;

/** Says how well South stands, in sixteenths of a seed. */
final class Judge {
  static final int SEED = 16;

  /** Above any count of seeds. */
  static final int WON = 1 << 28;

  private final Game game;

  Judge(Game game) {
    this.game = game;
  }

  /** Whether a search that began in this round goes no further. */
  static boolean isSettled(State state, int round) {
    return state.isOver() || state.round() != round;
  }

  /** The value of a state reached from a position in this round. */
  int value(State state, int round) {
    int lead = state.margin();
    if (state.round() != round || !game.program().has(Feature.WON_BY_COUNT)) {
      for (int hole = 0; hole < game.board().holes(); hole++) {
        int owner = state.owner(hole);
        lead += owner == Seats.NOBODY ? 0 : (1 - 2 * owner) * state.seeds(hole);
      }
    }
    if (!state.isOver()) {
      return SEED * lead;
    }
    return switch (state.result()) {
      case SOUTH -> WON + SEED * lead;
      case NORTH -> -WON + SEED * lead;
      case DRAW -> 0;
      case UNFINISHED -> SEED * lead;
    };
  }

  /** A value as a reward from -1 to 1. */
  double reward(int value) {
    return value / (Math.abs(value) + 6.0 * SEED);
  }
}
