package sower.compile;

import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.BALOAD;
import static org.objectweb.asm.Opcodes.DUP2;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.I2L;
import static org.objectweb.asm.Opcodes.IADD;
import static org.objectweb.asm.Opcodes.IAND;
import static org.objectweb.asm.Opcodes.IF_ICMPLT;
import static org.objectweb.asm.Opcodes.IMUL;
import static org.objectweb.asm.Opcodes.ISHL;
import static org.objectweb.asm.Opcodes.ISHR;
import static org.objectweb.asm.Opcodes.L2I;
import static org.objectweb.asm.Opcodes.LADD;
import static org.objectweb.asm.Opcodes.LALOAD;
import static org.objectweb.asm.Opcodes.LAND;
import static org.objectweb.asm.Opcodes.LASTORE;
import static org.objectweb.asm.Opcodes.LOR;
import static org.objectweb.asm.Opcodes.LSHL;
import static org.objectweb.asm.Opcodes.LUSHR;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.objectweb.asm.Label;
import sower.core.Expr;
import sower.core.Operator;
import sower.core.Table;
import sower.core.Variable;

/**
 * Seeds {@link Packing packed} into words, so that a whole lap is sown by adding a few constants.
 */
record PackedSeeds(Routine routine) implements Seeds {
  /**
   * Handfuls from 0 up to this have entries in the sowing tables. Larger ones are sown in parts.
   */
  private static final int HANDFULS = 32;

  /** A long is shifted by the low six bits of the distance, so the place needs no mask. */
  @Override
  public void read(Expr place) {
    Expr held = routine.hold(place);
    word(held).op(LALOAD);
    shift(held).op(LUSHR, L2I).push(0xFF).op(IAND);
  }

  /**
   * The whole word is written, since a processor stalls on reading one that was written in part.
   */
  @Override
  public void add(Expr place, Expr seeds) {
    word(place).op(DUP2, LALOAD);
    routine.expressions.value(seeds).op(I2L);
    shift(place).op(LSHL, LADD, LASTORE);
  }

  private Code word(Expr place) {
    int mask = Packing.words(routine.board.places()) - 1;
    routine.code.local(ALOAD, Routine.PACKED);
    return place instanceof Expr.Constant known
        ? routine.code.push((known.value() >> 3) & mask)
        : routine.expressions.value(place).push(3).op(ISHR).push(mask).op(IAND);
  }

  private Code shift(Expr place) {
    return place instanceof Expr.Constant known
        ? routine.code.push(8 * (known.value() & 7))
        : routine.expressions.value(place).push(3).op(ISHL);
  }

  @Override
  public void sum(Table places, Expr row) {
    Code code = routine.code.pushLong(0);
    for (int word : words(places.entries())) {
      code.local(ALOAD, Routine.PACKED).push(word).op(LALOAD);
      Table inWord =
          places.map(
              each ->
                  Arrays.stream(each)
                      .filter(place -> place >> 3 == word)
                      .flatMap(place -> IntStream.range(0, 8).map(bit -> 8 * (place & 7) + bit))
                      .toArray());
      routine.expressions.set(inWord, row).op(LAND, LADD);
    }
    code.call(Packing.class, "total");
  }

  /** Pushes the set of places, among these and some beside them, that hold at least so many. */
  void atLeast(int seeds, IntStream places) {
    Code code = routine.code.pushLong(0);
    for (int word : words(places)) {
      code.local(ALOAD, Routine.PACKED).push(word).op(LALOAD);
      code.push(seeds).call(Packing.class, "atLeast").push(8 * word).op(LSHL, LOR);
    }
  }

  private static int[] words(IntStream places) {
    return places.map(place -> place >> 3).distinct().sorted().toArray();
  }

  @Override
  public void sow(Table track, Expr row, Variable position) {
    Expr hand = Terms.constant(routine.board.hand());
    Variable left = routine.temporary(() -> read(hand));
    add(hand, new Expr.Binary(Operator.MINUS, Terms.ZERO, Terms.read(left)));
    var again = new Label();
    var rest = new Label();
    routine.code.mark(again);
    routine.get(left);
    routine.code.push(HANDFULS).jump(IF_ICMPLT, rest);
    drop(track, row, position, Terms.constant(HANDFULS - 1));
    routine.set(left, Terms.plus(Terms.read(left), 1 - HANDFULS));
    routine.code.jump(GOTO, again).mark(rest);
    drop(track, row, position, Terms.read(left));
  }

  private void drop(Table track, Expr row, Variable position, Expr handful) {
    Code code = routine.code;
    int places = routine.board.places();
    Variable entry =
        routine.temporary(
            () -> {
              routine.expressions.value(row).push(places).op(IMUL);
              routine.get(position);
              code.op(IADD).push(HANDFULS).op(IMUL);
              routine.expressions.value(handful).op(IADD);
            });
    int nowhere = routine.board.nowhere();
    for (int word : words(track.entries().filter(place -> place != nowhere))) {
      code.local(ALOAD, Routine.PACKED).push(word).op(DUP2, LALOAD);
      routine.unit.pushTable(code, "drops " + word, track, () -> drops(landings(track), word));
      routine.get(entry);
      code.op(LALOAD, LADD, LASTORE);
    }
    routine.set(
        position,
        () -> {
          routine.unit.pushTable(code, "landings", track, () -> landings(track));
          routine.get(entry);
          code.op(BALOAD);
        });
  }

  /** By row, place and handful, where the last seed falls. */
  private byte[] landings(Table track) {
    int places = routine.board.places();
    byte[] landings = new byte[track.rowCount() * places * HANDFULS];
    int entry = 0;
    for (int[] next : track.rows()) {
      for (int start = 0; start < places; start++) {
        for (int seeds = 0, place = start; seeds < HANDFULS; seeds++, place = next[place]) {
          landings[entry++] = (byte) place;
        }
      }
    }
    return landings;
  }

  /** By row, place and handful, what is added to one word. */
  private static long[] drops(byte[] landings, int word) {
    long[] drops = new long[landings.length];
    for (int entry = 0; entry < drops.length; entry++) {
      if (entry % HANDFULS > 0) {
        int place = landings[entry];
        drops[entry] = drops[entry - 1] + (place >> 3 == word ? 1L << (8 * (place & 7)) : 0);
      }
    }
    return drops;
  }

  @Override
  public void flush() {
    routine
        .code
        .local(ALOAD, Routine.MACHINE)
        .push(routine.board.places())
        .call(Packing.class, "unpack");
  }
}
