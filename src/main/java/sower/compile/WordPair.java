package sower.compile;

import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.IAND;
import static org.objectweb.asm.Opcodes.ISHL;
import static org.objectweb.asm.Opcodes.ISUB;
import static org.objectweb.asm.Opcodes.IUSHR;
import static org.objectweb.asm.Opcodes.L2I;
import static org.objectweb.asm.Opcodes.LALOAD;
import static org.objectweb.asm.Opcodes.LAND;
import static org.objectweb.asm.Opcodes.LASTORE;
import static org.objectweb.asm.Opcodes.LLOAD;
import static org.objectweb.asm.Opcodes.LSTORE;
import static org.objectweb.asm.Opcodes.LUSHR;
import static org.objectweb.asm.Opcodes.LXOR;

import sower.core.Expr;

/**
 * Two words in locals, and so in registers. A place that is not known in advance is reached in both
 * at once, through a mask that leaves the wrong one as it is.
 */
final class WordPair implements Words {
  static final int PLACES = 16;

  private final Routine routine;
  private final Code code;
  private final int[] slots;

  WordPair(Routine routine) {
    this.routine = routine;
    code = routine.code;
    slots = new int[] {routine.reserve(2), routine.reserve(2)};
  }

  static long holding(long first, long second, int place) {
    return first ^ ((first ^ second) & inSecond(place));
  }

  /** All ones or all zeros. */
  static long inSecond(int place) {
    return ((long) place << 60) >> 63;
  }

  @Override
  public Code get(int word) {
    return code.local(LLOAD, slots[word]);
  }

  @Override
  public void change(int word, int opcode, Runnable operand) {
    get(word);
    operand.run();
    code.op(opcode).local(LSTORE, slots[word]);
  }

  /** The places past the pair hold nothing, but would be taken for its first. */
  @Override
  public void read(Expr place) {
    get(0);
    get(1);
    routine.expressions.value(place).call(WordPair.class, "holding");
    routine.expressions.value(place).push(3).op(ISHL, LUSHR, L2I);
    routine.expressions.value(place).push(PLACES).op(ISUB).push(24).op(IUSHR, IAND);
  }

  @Override
  public void changeAt(Expr place, int opcode, Runnable operand) {
    int held = routine.reserve(2);
    operand.run();
    code.local(LSTORE, held);
    change(0, opcode, () -> mask(place).pushLong(-1).op(LXOR).local(LLOAD, held).op(LAND));
    change(1, opcode, () -> mask(place).local(LLOAD, held).op(LAND));
  }

  private Code mask(Expr place) {
    return routine.expressions.value(place).call(WordPair.class, "inSecond");
  }

  @Override
  public void load() {
    for (int word = 0; word < slots.length; word++) {
      code.local(ALOAD, Routine.PACKED).push(word).op(LALOAD).local(LSTORE, slots[word]);
    }
  }

  @Override
  public void store() {
    for (int word = 0; word < slots.length; word++) {
      code.local(ALOAD, Routine.PACKED).push(word).local(LLOAD, slots[word]).op(LASTORE);
    }
  }
}
