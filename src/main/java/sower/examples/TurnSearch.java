package sower.examples;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sower.board.Seats;
import sower.core.Feature;
import sower.core.Program;
import sower.game.State;
import sower.text.Limits;

/** Looks through the rest of a turn for the ways of reaching what a step expects. */
final class TurnSearch {
  private final Expectation expected;
  private final List<State> found = new ArrayList<>();
  private @Nullable State nearest;
  private boolean cutShort;
  private boolean dropped;

  private TurnSearch(Expectation expected) {
    this.expected = expected;
  }

  /**
   * What a search came to.
   *
   * @param nearest the end of a turn whose board is most like the one expected
   * @param undecided whether it reached its limit with nothing found
   */
  record Outcome(List<State> found, State nearest, boolean undecided) {}

  /**
   * Branches that capture too much are dropped first. Only if that finds nothing, and seeds can
   * leave a store again, are they searched too.
   */
  static Outcome from(List<State> states, Expectation expected) {
    var search = new TurnSearch(expected);
    search.explore(states, true);
    if (search.found.isEmpty()
        && search.dropped
        && storesCanShrink(states.get(0).game().program())) {
      search.explore(states, false);
    }
    return new Outcome(
        search.found,
        Objects.requireNonNullElse(search.nearest, states.get(0)),
        search.found.isEmpty() && search.cutShort);
  }

  private static boolean storesCanShrink(Program program) {
    boolean storeIsSown =
        Arrays.stream(program.tracks().row(Seats.SOUTH))
            .anyMatch(place -> place >= program.board().holes());
    return program.has(Feature.ROUNDS)
        || program.has(Feature.SPENDS_STORES)
        || (storeIsSown && program.has(Feature.RELAYS));
  }

  private void explore(List<State> states, boolean dropGreedy) {
    Set<Long> seen = new HashSet<>();
    Deque<State> open = new ArrayDeque<>(states);
    boolean oneIsEnough = showsEverything(states.get(0).game().program());
    while (!open.isEmpty() && !(oneIsEnough && !found.isEmpty())) {
      State state = open.pop();
      if (expected.fits(state)) {
        found.add(state);
      } else if (state.isOver() || state.startsTurn()) {
        nearest = nearest == null || distance(state) < distance(nearest) ? state : nearest;
      } else if (dropGreedy && hasCapturedTooMuch(state)) {
        dropped = true;
      } else {
        for (int i = 0; i < state.legalCount(); i++) {
          State next = state.copy();
          next.apply(state.legal(i));
          if (next.isOver() || seen.add(next.hash())) {
            open.push(next);
          }
        }
      }
      if (seen.size() > Limits.SEARCHED_STATES
          || open.size() + found.size() > Limits.CARRIED_STATES) {
        cutShort = true;
        return;
      }
    }
  }

  /** Whether states that fit can differ in nothing that a later step could tell. */
  private boolean showsEverything(Program program) {
    Sketch sketch = expected.sketch();
    return sketch.seeds() != null
        && sketch.captured() != null
        && sketch.next() != null
        && program.layout().counters().isEmpty()
        && (program.layout().marks().isEmpty() || sketch.marks() != null)
        && Stream.of(Feature.CHANGING_DIRECTION, Feature.CHANGING_OWNERS, Feature.RESERVES)
            .noneMatch(program::has);
  }

  private boolean hasCapturedTooMuch(State state) {
    List<Integer> captured = expected.sketch().captured();
    return captured != null
        && state.inPlay()
        && (state.captured(Seats.SOUTH) > captured.get(Seats.SOUTH)
            || state.captured(Seats.NORTH) > captured.get(Seats.NORTH));
  }

  private long distance(State state) {
    List<Integer> seeds = expected.sketch().seeds();
    return seeds == null
        ? 0
        : IntStream.range(0, seeds.size())
            .filter(hole -> seeds.get(hole) != state.seeds(hole))
            .count();
  }
}
