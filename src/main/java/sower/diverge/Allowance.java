package sower.diverge;

import sower.board.Board;
import sower.core.Register;
import sower.game.State;
import sower.machine.Machine;

/**
 * The work left to a search. It is counted in laps, never by the clock, so a search is repeatable.
 */
final class Allowance {
  private static final int HOLES_TO_A_LAP = 24;

  private long left;

  Allowance(long laps) {
    left = laps;
  }

  /** Charges for the decision that has just been made. */
  void spend(State state) {
    Board board = state.game().board();
    left -= 1 + board.holes() / HOLES_TO_A_LAP + state.cell(Register.EFFORT.cell(board));
    Machine.giveWay();
  }

  boolean isSpent() {
    return left <= 0;
  }
}
