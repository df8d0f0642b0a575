package sower.interpret;

import sower.machine.Machine;

/** An expression, ready to be evaluated. */
@FunctionalInterface
interface Evaluator {
  int of(Machine machine);
}
