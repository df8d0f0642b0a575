package sower.examples;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import sower.board.Board;
import sower.board.BoardNotation;
import sower.core.Register;
import sower.load.EngineKind;
import sower.load.Variant;
import sower.rules.Setting;
import sower.text.Diagnostic;
import sower.text.Limits;
import sower.text.Refusal;
import sower.yaml.Yaml;

/**
 * How one ruleset fits an observed game, over the combinations of its options and readings.
 *
 * @param matches the combinations under which every example passes
 * @param nearest with none, the combination that gets furthest, and where it stops
 * @param allTried whether the combinations were within the limit
 */
public record Identification(
    Variant ruleset, List<Variant> matches, Optional<Miss> nearest, boolean allTried) {
  /** How far a variant got. */
  public record Miss(Variant variant, int agreeing, int steps, Diagnostic first) {}

  /** The examples' own rulesets are ignored. Options named in the ruleset's reference are kept. */
  public static Identification of(List<Example> observed, Variant ruleset) {
    List<Variant> matches = new ArrayList<>();
    List<Miss> misses = new ArrayList<>();
    List<Variant> tried =
        sized(ruleset, observed.get(0)).stream()
            .flatMap(sized -> combinations(sized, 0))
            .limit(Limits.COMBINATIONS + 1L)
            .toList();
    for (Variant variant : tried) {
      try {
        miss(observed, variant).ifPresentOrElse(misses::add, () -> matches.add(variant));
      } catch (Refusal otherMarksOrCounters) {
        misses.add(new Miss(variant, 0, 0, otherMarksOrCounters.diagnostics().get(0)));
      }
    }
    return new Identification(
        ruleset,
        List.copyOf(matches),
        matches.isEmpty()
            ? misses.stream().max(Comparator.comparingInt(Miss::agreeing))
            : Optional.empty(),
        tried.size() <= Limits.COMBINATIONS);
  }

  private static Optional<Miss> miss(List<Example> observed, Variant variant) {
    int agreeing = 0;
    for (Example example : observed) {
      Verdict verdict = Replay.of(example, variant, EngineKind.INTERPRETER, false);
      agreeing += verdict.agreeing();
      if (!verdict.passed()) {
        return Optional.of(
            new Miss(
                variant,
                agreeing,
                observed.stream().mapToInt(one -> one.steps().size()).sum(),
                verdict.mismatches().get(0).diagnostic()));
      }
    }
    return Optional.empty();
  }

  private static Stream<Variant> combinations(Variant variant, int from) {
    List<Setting> settings = variant.rules().settings();
    if (from == settings.size()) {
      return Stream.of(variant);
    }
    Setting setting = settings.get(from);
    Stream<Variant> others =
        setting.cases().stream()
            .filter(value -> !value.equals(setting.value()))
            .flatMap(value -> set(variant, setting.name(), value).stream());
    // Flattening is eager within each case, so the limit is applied at every level.
    return Stream.concat(Stream.of(variant), others)
        .flatMap(one -> combinations(one, from + 1))
        .limit(Limits.COMBINATIONS + 1L);
  }

  /** The ruleset at the width and fill of the first board shown, if it can have that shape. */
  private static Optional<Variant> sized(Variant ruleset, Example example) {
    Optional<Yaml.Mapping> shown =
        Stream.concat(Stream.ofNullable(example.from()), example.steps().stream())
            .filter(position -> position.find("board").isPresent())
            .findFirst();
    if (shown.isEmpty()) {
      return Optional.of(ruleset);
    }
    Yaml board = shown.get().require("board");
    List<List<Integer>> rows = BoardNotation.rows(board.text(), board.span());
    var shape = new Board(rows.size(), rows.get(0).size());
    if (shape.rows() != ruleset.program().board().rows() || shape.columns() == 0) {
      return Optional.empty();
    }
    long seeds =
        rows.stream().flatMap(List::stream).mapToLong(count -> count).sum()
            + shown.get().find("captured").stream()
                .flatMap(pair -> pair.items().stream())
                .mapToLong(count -> count.number(0, Limits.SEEDS))
                .sum();
    Variant wide =
        shape.equals(ruleset.program().board())
            ? ruleset
            : set(ruleset, "width", String.valueOf(shape.columns())).orElse(ruleset);
    boolean otherFill =
        example.from() == null
            && seeds != wide.program().start().get(Register.ALL_SEEDS.cell(wide.program().board()))
            && seeds % shape.holes() == 0;
    return Optional.of(
            otherFill
                ? set(wide, "seeds", String.valueOf(seeds / shape.holes())).orElse(wide)
                : wide)
        .filter(sized -> sized.program().board().equals(shape));
  }

  /**
   * Nothing if the user has set it, or if the ruleset has no such option or does not load with that
   * value.
   */
  private static Optional<Variant> set(Variant variant, String name, String value) {
    if (variant.reference().assignments().stream()
        .anyMatch(given -> given.name().text().equals(name))) {
      return Optional.empty();
    }
    try {
      return Optional.of(variant.with(name, value));
    } catch (Refusal refusal) {
      return Optional.empty();
    }
  }
}
