package sower.lower;

import static sower.lower.Code.FALSE;
import static sower.lower.Code.NOTHING;
import static sower.lower.Code.and;
import static sower.lower.Code.binary;
import static sower.lower.Code.constant;
import static sower.lower.Code.sequence;
import static sower.lower.Code.unequal;

import sower.core.Expr;
import sower.core.Feature;
import sower.core.Operator;
import sower.core.Register;
import sower.core.Stmt;
import sower.syntax.Condition;
import sower.syntax.Phrase;
import sower.syntax.Section;
import sower.text.Limits;
import sower.text.Refusal;

/** {@code playing HOLE would ...}: the game's own move, made on a copy. */
record LookAhead(Pass pass, Scope scope) {
  Expr would(Condition.Would would) {
    pass.needs.add(Feature.LOOK_AHEAD);
    Storage storage = pass.storage;
    Expr mover = storage.get(Register.MOVER);
    Scope inside = deeper(would, scope).forPlayer(mover);
    Expr hole = pass.phrases.hole(would.hole(), scope).place();
    Expr direction =
        would.direction() == null ? null : pass.phrases.direction(would.direction(), scope);
    if (direction != null) {
      pass.needs.add(Feature.CHANGING_DIRECTION);
    }
    if (would.oneLap() && would.outcome() == null) {
      throw new Refusal(
          "wrong-moment",
          would.span(),
          "`sowing` looks no further than the last seed of one lap, before any capture",
          "Write `playing`, or `would end with (...)`.");
    }
    return storage.using(
        hole,
        start -> {
          int label = pass.nextId();
          Scope trial =
              inside.afresh().leaving(Scope.Exit.ROUND, label).leaving(Scope.Exit.GAME, label);
          Stmt steps =
              sequence(
                  direction == null ? NOTHING : storage.set(Register.DIRECTION, direction),
                  storage.set(Register.START_HOLE, start),
                  storage.set(Register.MOVER, scope.player()),
                  storage.set(Register.EFFORT, FALSE),
                  new Stmt.Block(
                      label, new Move(pass).trial(trial, direction == null, would.oneLap())));
          Expr outcome =
              would.outcome() == null
                  ? unequal(storage.get(Register.SEEDS_CAPTURED), FALSE)
                  : pass.phrases.truth(
                      would.outcome(),
                      inside.in(would.oneLap() ? Section.AFTER_LAP : Section.AFTER_MOVE));
          return and(
              binary(Operator.LESS, start, constant(pass.board.holes())),
              new Expr.Trial(steps, outcome));
        });
  }

  /** A rule that asks about moves is itself part of a move, so it may come back to itself. */
  static Scope deeper(Phrase asking, Scope scope) {
    if (scope.moment().depth() >= Limits.DEFINITION_DEPTH) {
      throw new Refusal(
          "cycle",
          asking.span(),
          "to look ahead here, the rules would have to look ahead from this same line again",
          "Ask about the holes instead, as in `opponent holes hold at least 1`; under `sowing`, name the direction.");
    }
    return scope.deeper(scope.moment().libraryCall());
  }
}
