package sower.solve;

import java.util.Arrays;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sower.core.Operator;
import sower.core.Table;

/** The values that a number might have: those known, or any at all. */
record Values(boolean any, Set<Integer> known) {
  static final Values ANY = new Values(true, Set.of());
  static final Values NONE = new Values(false, Set.of());
  static final Values TRUTHS = of(0, 1);

  /** Larger sets become {@link #ANY}, so that the analysis of a counting loop ends. */
  private static final int MOST = 64;

  static Values of(int... values) {
    return of(Arrays.stream(values));
  }

  static Values of(IntStream values) {
    Set<Integer> known = values.boxed().collect(Collectors.toUnmodifiableSet());
    return known.size() > MOST ? ANY : new Values(false, known);
  }

  IntStream stream() {
    return known.stream().mapToInt(Integer::intValue);
  }

  boolean mayBe(int value) {
    return any || known.contains(value);
  }

  boolean mayHaveTruth(boolean truth) {
    return truth ? any || stream().anyMatch(value -> value != 0) : mayBe(0);
  }

  Values or(Values other) {
    if (any || other.any) {
      return ANY;
    }
    return known.containsAll(other.known) ? this : of(IntStream.concat(stream(), other.stream()));
  }

  Values combine(Operator operator, Values right) {
    if (any || right.any) {
      return switch (operator) {
        case EQUAL, UNEQUAL, LESS, AT_LEAST -> TRUTHS;
        default -> ANY;
      };
    }
    return of(stream().flatMap(left -> right.stream().map(value -> operator.apply(left, value))));
  }

  /** The entries of a table in these rows and the given columns. */
  Values entries(Table table, Values columns) {
    Stream<int[]> rows = below(table.rowCount()).mapToObj(table::row);
    return of(rows.flatMapToInt(row -> columns.below(row.length).map(column -> row[column])));
  }

  /** Those that are valid indices. A core program never uses another. */
  private IntStream below(int size) {
    return any ? IntStream.range(0, size) : stream().filter(value -> value >= 0 && value < size);
  }
}
