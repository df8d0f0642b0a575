package sower.lower;

import static sower.lower.Code.FALSE;
import static sower.lower.Code.TRUE;
import static sower.lower.Code.binary;
import static sower.lower.Code.constant;
import static sower.lower.Code.other;
import static sower.lower.Code.sequence;
import static sower.lower.Code.when;

import java.util.List;
import sower.core.Expr;
import sower.core.Feature;
import sower.core.Operator;
import sower.core.Register;
import sower.core.Stmt;
import sower.core.Variable;
import sower.syntax.Action;
import sower.syntax.Phrase;
import sower.syntax.Section;

/** The actions on marks, owners, counters, the direction and who starts. */
record StateActions(Pass pass, Scope scope) {
  Stmt lower(Action.OnState action) {
    Storage storage = pass.storage;
    if (action instanceof Action.Mark mark) {
      return fill(
          mark.holes(),
          List.of(pass.marks.toMake(mark.name(), scope)),
          Marks.code(mark.whose(), scope));
    }
    if (action instanceof Action.Unmark unmark) {
      return fill(
          unmark.holes(),
          unmark.name() != null
              ? List.of(pass.marks.toRead(unmark.name(), scope))
              : pass.needs.marks().stream().map(storage::mark).toList(),
          FALSE);
    }
    if (action instanceof Action.Give give) {
      pass.needs.add(Feature.CHANGING_OWNERS);
      return storage.let(
          pass.phrases.player(give.player(), scope).expr(),
          seat -> fill(give.holes(), List.of(storage.owners()), seat));
    }
    if (action instanceof Action.Count count) {
      return pass.counters.set(count.counter(), pass.phrases.number(count.value(), scope), scope);
    }
    if (action instanceof Action.Turn turn) {
      if (scope.section() == Section.AFTER_SEED) {
        Moments.LAP_CAN_BEGIN.require(turn.span(), scope);
      }
      pass.needs.add(Feature.CHANGING_DIRECTION);
      return storage.set(
          Register.DIRECTION,
          turn.direction() == null
              ? other(storage.get(Register.DIRECTION))
              : pass.phrases.direction(turn.direction(), scope));
    }
    Moments.BETWEEN_ROUNDS.require(action.span(), scope);
    return Loops.ifSomebody(
        pass,
        pass.phrases.player(((Action.Starts) action).player(), scope),
        seat -> storage.set(Register.NEXT_STARTER, seat));
  }

  /** Stores and the hand take neither marks nor owners. */
  private Stmt fill(Phrase holes, List<Variable> variables, Expr value) {
    Selection selection = pass.phrases.holes(holes, scope);
    return pass.selections.each(
        selection,
        place ->
            when(
                selection instanceof Selection.Fixed
                    ? TRUE
                    : binary(Operator.LESS, place, constant(pass.board.holes())),
                sequence(
                    variables.stream()
                        .<Stmt>map(variable -> new Stmt.Write(variable, place, value))
                        .toList())));
  }
}
