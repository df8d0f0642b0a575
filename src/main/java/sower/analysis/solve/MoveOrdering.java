package sower.analysis.solve;

import java.util.Arrays;
import sower.engine.core.Feature;
import sower.engine.game.Game;
import sower.engine.game.State;
import sower.language.board.Seats;

/**
 * Rates decisions, so that the one likeliest to be best is searched first. Where proofs have been
 * costly it looks a few decisions ahead. A poor rating costs time, never correctness.
 */
final class MoveOrdering {
  /** The bonus, in seeds, for a decision after which the same player decides again. */
  private static final float AGAIN = 6;

  /**
   * The bonus for each seed that a decision takes out of play, whoever gets it. Of two decisions
   * that are equally good, the one that leaves fewer seeds has the shorter proof.
   */
  private static final float OUT_OF_PLAY = 0.8f;

  /**
   * A further bonus for each seed that is out of play where the look-ahead ends. The opponent is
   * taken to resist this, since a proof must also meet the replies that keep the most seeds.
   */
  private static final float OUT_OF_PLAY_AHEAD = 0.6f;

  /**
   * Where a player can move again, the bonus in seeds for a start hole late in the circuit, which
   * disturbs fewer of the holes that could follow it. It rises evenly to this.
   */
  private static final float FURTHER = 5;

  /**
   * In other games, the cost in seeds of each reply that a decision leaves, since a proof must meet
   * them all. Either this or {@link #FURTHER} lengthens proofs in the other kind of game.
   */
  private static final float REPLY = 1;

  /** The bonus, in seeds, for the best decision of an earlier search of the position. */
  private static final float DID_BEST = 2;

  /** The estimator learns only from proofs of this many positions: smaller ones matter little. */
  private static final int LEAST_WORK_TO_LEARN = 16;

  /**
   * Where proofs take this many positions, a rating looks one decision ahead; and one further for
   * each {@link #MULTIPLE} of that.
   */
  private static final float LEAST_FOR_LOOKING = 500;

  private static final float MULTIPLE = 2.3f;
  private static final int DEEPEST = 16;

  private final Scoring scoring;
  private final BudgetMeter meter;
  private final ScoreEstimator guess;
  private final float reply;
  private final State[] ahead = new State[DEEPEST + 1];

  /** By seat and decision. */
  private final float[][] further;

  /** A running mean of the positions searched for one proof, by stage modulo the length. */
  private final float[] usualWork = new float[256];

  /** Decisions that the present look-ahead may still make, which bounds it on wide boards. */
  private float decisionsLeft;

  /** What a seed out of play adds to South's score in the present look-ahead. */
  private float seedOutOfPlay;

  private long began;

  MoveOrdering(Game game, Scoring scoring, BudgetMeter meter) {
    this.scoring = scoring;
    this.meter = meter;
    this.guess = new ScoreEstimator(game.board().holes());
    Arrays.setAll(ahead, unused -> game.blank());
    boolean extraMoves = game.program().has(Feature.EXTRA_MOVES);
    reply = extraMoves ? 0 : REPLY;
    further = new float[2][game.decisions().count()];
    for (int seat = Seats.SOUTH; seat <= Seats.NORTH && extraMoves; seat++) {
      int[] circuit = game.board().circuit(seat);
      for (int i = 0; i < circuit.length; i++) {
        further[seat][circuit[i]] = FURTHER * i / circuit.length;
      }
    }
  }

  /** Sets the count of positions at which the present problem was taken up. */
  void countFrom(long positions) {
    began = positions;
  }

  /** Learns how many positions the search of a state took. */
  void learnWork(State state, long work) {
    int stage = scoring.stage(state) % usualWork.length;
    usualWork[stage] += (work - usualWork[stage]) / 32;
  }

  /** Learns from a proved bound on a state's score. */
  void learnBound(State state, int bound, boolean isLower, long work) {
    if (work >= LEAST_WORK_TO_LEARN) {
      guess.learn(state, bound - scoring.standing(state), isLower);
    }
  }

  /** How many positions the search of a state is likely to take. */
  float expectedWork(State state, int ply) {
    // Near the root there are too few proofs to average, and a mistake costs most.
    return Math.max(
        usualWork[scoring.stage(state) % usualWork.length],
        (float) ((meter.positions() - began) >> Math.min(ply + 4, Long.SIZE - 1)));
  }

  /** How good a decision looks for whoever makes it. Higher is better. */
  float rating(State state, float work, int decision, State child, boolean didBest) {
    if (didBest && work < LEAST_FOR_LOOKING) {
      return Float.MAX_VALUE;
    }
    int depth = 0;
    for (float needed = LEAST_FOR_LOOKING; needed <= work && depth < DEEPEST; needed *= MULTIPLE) {
      depth++;
    }
    int seat = state.decider();
    decisionsLeft = work / 8;
    seedOutOfPlay = Seats.sign(seat) * OUT_OF_PLAY_AHEAD;
    float score = look(child, depth, -Float.MAX_VALUE, Float.MAX_VALUE);
    return Seats.sign(seat) * score
        + (child.decider() == seat ? AGAIN : -reply * child.legalCount())
        + OUT_OF_PLAY * (scoring.stage(child) - scoring.stage(state))
        + further[seat][decision]
        + (didBest ? DID_BEST : 0);
  }

  private float look(State state, int depth, float alpha, float beta) {
    if (state.isOver()) {
      return scoring.of(state) + seedOutOfPlay * scoring.seeds();
    }
    if (depth == 0 || decisionsLeft < 0) {
      return scoring.standing(state) + guess.of(state) + seedOutOfPlay * scoring.stage(state);
    }
    meter.tick();
    boolean south = state.decider() == Seats.SOUTH;
    State child = ahead[depth];
    float least = alpha;
    float most = beta;
    for (int i = 0; i < state.legalCount() && least < most; i++) {
      decisionsLeft--;
      child.copyFrom(state);
      child.apply(state.legal(south ? state.legalCount() - 1 - i : i));
      float score = look(child, depth - 1, least, most);
      if (south) {
        least = Math.max(least, score);
      } else {
        most = Math.min(most, score);
      }
    }
    return south ? least : most;
  }
}
