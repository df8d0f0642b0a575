package sower.solve;

import java.util.HashMap;
import java.util.Map;
import sower.core.Variable;

/**
 * What is known at one point of a program about its variables of one cell. One that is not listed
 * might be anything.
 */
record Facts(boolean reachable, Map<Integer, Values> byCell) {
  static final Facts UNREACHABLE = new Facts(false, Map.of());
  static final Facts UNKNOWN = new Facts(true, Map.of());

  Values get(Variable variable) {
    return byCell.getOrDefault(variable.base(), Values.ANY);
  }

  Facts with(Variable variable, Values values) {
    if (!reachable || variable.size() > 1) {
      return this;
    }
    if (values.equals(Values.NONE)) {
      return UNREACHABLE;
    }
    Map<Integer, Values> changed = new HashMap<>(byCell);
    changed.put(variable.base(), values);
    changed.values().removeIf(Values::any);
    return new Facts(true, changed);
  }

  /** What is known where two ways meet. */
  Facts or(Facts other) {
    if (!reachable || !other.reachable) {
      return reachable ? this : other;
    }
    Map<Integer, Values> joined = new HashMap<>(byCell);
    joined.replaceAll((cell, values) -> values.or(other.byCell.getOrDefault(cell, Values.ANY)));
    joined.values().removeIf(Values::any);
    return new Facts(true, joined);
  }

  /** Forgets whatever has changed, which cuts short the analysis of a loop that counts. */
  Facts sharedWith(Facts earlier) {
    Map<Integer, Values> same = new HashMap<>(byCell);
    same.entrySet().retainAll(earlier.byCell.entrySet());
    return new Facts(reachable, same);
  }
}
