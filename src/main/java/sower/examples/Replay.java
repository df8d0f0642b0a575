package sower.examples;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import sower.board.Board;
import sower.core.Feature;
import sower.game.Game;
import sower.game.Position;
import sower.game.State;
import sower.load.EngineKind;
import sower.load.Variant;
import sower.machine.Observer;
import sower.text.Diagnostic;
import sower.text.Span;
import sower.trace.BoardPicture;
import sower.trace.Notation;
import sower.yaml.Yaml;

/** Plays an example under a ruleset, carrying forward every state that fits it so far. */
public final class Replay {
  private final Example example;
  private final List<Verdict.Mismatch> mismatches = new ArrayList<>();
  private List<State> states;
  private int number;

  private Replay(Example example, State start) {
    this.example = example;
    this.states = List.of(start);
  }

  /**
   * Throws a {@link Refusal} if the example's positions make no sense for this ruleset.
   *
   * @param eachStep whether to go on from the recorded position after a mismatch
   */
  public static Verdict of(Example example, Variant variant, EngineKind engine, boolean eachStep) {
    State start =
        example.from() == null
            ? variant.game(engine).blank()
            : Sketch.read(example.from(), variant.program()).blank(variant, engine);
    start.begin(Observer.NONE);
    var replay = new Replay(example, start);
    int agreeing = 0;
    for (Yaml.Mapping step : example.steps()) {
      replay.number++;
      Expectation expected = Expectation.read(step, start.game().program());
      State before = replay.states.get(0);
      if (replay.legalFits(step) && replay.play(step) && replay.reach(step, expected)) {
        agreeing++;
      } else if (eachStep) {
        replay.resume(before, expected.sketch());
      } else {
        break;
      }
    }
    return new Verdict(example.steps().size(), agreeing, List.copyOf(replay.mismatches));
  }

  private boolean legalFits(Yaml.Mapping step) {
    Yaml legal = step.find("legal").orElse(null);
    if (legal == null) {
      return true;
    }
    State first = states.get(0);
    Set<Integer> listed =
        legal.items().stream()
            .map(name -> Notation.find(first, name.word()).orElse(-1))
            .collect(Collectors.toSet());
    return keep(
        state -> listed.equals(Set.copyOf(holes(state))),
        legal.span(),
        first.isOver()
            ? "the game is already over"
            : "the holes open to "
                + Notation.decider(first)
                + " are ["
                + Notation.names(first, holes(first))
                + "]");
  }

  private static List<Integer> holes(State state) {
    return state.legal().stream().filter(state.game().decisions()::isHole).toList();
  }

  private boolean play(Yaml.Mapping step) {
    for (Yaml name : step.find("play").map(Yaml::items).orElse(List.of())) {
      State first = states.get(0);
      String why =
          Notation.whyNot(first, name.word())
              + (first.isOver() ? "" : "; the choices are " + Notation.names(first, first.legal()));
      if (!keep(
          state -> Notation.find(state, name.word()).filter(state::isLegal).isPresent(),
          name.span(),
          why)) {
        return false;
      }
      states = states.stream().map(State::copy).toList();
      states.forEach(state -> state.apply(Notation.find(state, name.word()).orElseThrow()));
    }
    return true;
  }

  private boolean keep(Predicate<State> test, Span at, String otherwise) {
    List<State> kept = states.stream().filter(test).toList();
    if (kept.isEmpty()) {
      State first = states.get(0);
      return mismatch(
          "mismatch", at, otherwise, BoardPicture.lines(first.game().board(), first.position()));
    }
    states = kept;
    return true;
  }

  private boolean reach(Yaml.Mapping step, Expectation expected) {
    TurnSearch.Outcome outcome = TurnSearch.from(states, expected);
    if (!outcome.found().isEmpty()) {
      states = outcome.found();
      return true;
    }
    boolean searched = !states.contains(outcome.nearest());
    State actual = outcome.nearest();
    states = List.of(actual);
    if (outcome.undecided()) {
      return mismatch(
          "undecided",
          step.span(),
          "undecided: the rest of this turn can be played in too many ways to search; give more of its decisions in `play`",
          List.of());
    }
    Board board = actual.game().board();
    Position wanted = expected.sketch().over(actual.position());
    Set<Integer> differing =
        IntStream.range(0, board.holes())
            .filter(hole -> wanted.seeds().get(hole) != actual.seeds(hole))
            .boxed()
            .collect(Collectors.toSet());
    return mismatch(
        "mismatch",
        step.span(),
        (searched ? "no way of finishing the turn fits; in the nearest, " : "")
            + String.join("; ", expected.differences(actual)),
        BoardPicture.sideBySide(
            "expected",
            BoardPicture.lines(board, wanted, differing),
            "actual",
            BoardPicture.lines(board, actual.position(), differing)));
  }

  private boolean mismatch(String id, Span at, String why, List<String> boards) {
    mismatches.add(
        new Verdict.Mismatch(
            number,
            Diagnostic.error(
                id, at, "step " + number + " of \"" + example.name() + "\": " + why, null),
            boards));
    return false;
  }

  /** Marks and counters are taken from our own play of the step, unless that left the round. */
  private void resume(State before, Sketch recorded) {
    State after = states.get(0);
    if (recorded.seeds() != null) {
      Game game = after.game();
      Position position =
          recorded.over(
              (after.isOver() || after.round() != before.round() ? before : after).position());
      states =
          List.of(
              position.owners().isEmpty() || game.program().has(Feature.CHANGING_OWNERS)
                  ? game.at(position)
                  : after);
    }
  }
}
