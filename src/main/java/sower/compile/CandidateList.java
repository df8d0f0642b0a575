package sower.compile;

import static org.objectweb.asm.Opcodes.AALOAD;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.IALOAD;
import static org.objectweb.asm.Opcodes.IASTORE;
import static org.objectweb.asm.Opcodes.IF_ICMPGE;

import org.objectweb.asm.Label;
import sower.core.Expr;
import sower.core.Stmt;
import sower.core.Variable;

/** Candidates in the machine's list of legal decisions, for boards too large for a set of bits. */
final class CandidateList implements Candidates {
  private final Routine routine;
  private final Code code;
  private final Variable choice;
  private final Variable count;

  CandidateList(Routine routine, Stmt.Choose node, Expr row) {
    this.routine = routine;
    code = routine.code;
    choice = node.choice();
    count =
        routine.temporary(
            () -> {
              routine.unit.pushTable(code, "rows", node.options(), node.options()::rows);
              routine.expressions.value(row).op(AALOAD);
              legal().call(CandidateList.class, "offer");
            });
  }

  static int offer(int[] options, int[] legal) {
    System.arraycopy(options, 0, legal, 0, options.length);
    return options.length;
  }

  private Code legal() {
    return code.local(ALOAD, Routine.MACHINE).field(GETFIELD, "legal", int[].class);
  }

  @Override
  public void narrow(Expr test, boolean preference) {
    Expr before = routine.hold(Terms.read(choice));
    Variable tried = routine.temporary(() -> code.push(0));
    Variable kept = routine.temporary(() -> code.push(0));
    var next = new Label();
    var done = new Label();
    code.mark(next);
    routine.get(tried);
    count().jump(IF_ICMPGE, done);
    routine.set(choice, () -> pick(() -> routine.get(tried)));
    routine.set(tried, Terms.plus(Terms.read(tried), 1));
    routine.expressions.jump(test, false, next);
    append(kept, Terms.read(choice));
    code.jump(GOTO, next).mark(done);
    routine.set(choice, before);
    Expr passed = Terms.read(kept);
    routine.set(count, preference ? new Expr.Either(passed, passed, Terms.read(count)) : passed);
  }

  @Override
  public void add(int decision) {
    append(count, Terms.constant(decision));
  }

  private void append(Variable length, Expr decision) {
    legal();
    routine.get(length);
    routine.expressions.value(decision).op(IASTORE);
    routine.set(length, Terms.plus(Terms.read(length), 1));
  }

  @Override
  public Code count() {
    routine.get(count);
    return code;
  }

  @Override
  public void pick(Runnable index) {
    legal();
    index.run();
    code.op(IALOAD);
  }

  @Override
  public void publish() {}
}
