package sower.compile;

import sower.board.Board;
import sower.core.Program;
import sower.machine.Machine;

/**
 * Seeds at a byte to a place, eight places to a word. No byte can overflow if the total fits one.
 */
final class Packing {
  static final int MOST_SEEDS = 255;
  private static final int MOST_HOLES = 64;
  private static final long ONES = 0x0101010101010101L;
  private static final long TOP_BITS = 0x8080808080808080L;

  /** Multiplying by it brings the top bits of all eight bytes into the top byte. */
  private static final long GATHER = 0x0002040810204081L;

  private Packing() {}

  static boolean suits(Program program) {
    Board board = program.board();
    return board.holes() <= MOST_HOLES
        && program.start().subList(0, board.places()).stream().mapToLong(seeds -> seeds).sum()
            <= MOST_SEEDS;
  }

  /** A power of two, so that a masked index is always safe. */
  static int words(int places) {
    return Bits.powerOfTwoFor((places + 7) / 8);
  }

  /** Says whether the seeds fit. */
  static boolean pack(Machine machine, int places) {
    if (machine.packed.length == 0) {
      machine.packed = new long[words(places)];
    }
    int total = 0;
    long word = 0;
    for (int place = places - 1; place >= 0; place--) {
      total += machine.cells[place];
      word = (word << 8) | machine.cells[place];
      if ((place & 7) == 0) {
        machine.packed[place >> 3] = word;
        word = 0;
      }
    }
    return total <= MOST_SEEDS;
  }

  static void unpack(Machine machine, int places) {
    for (int place = 0; place < places; place++) {
      machine.cells[place] = (int) (machine.packed[place >> 3] >>> (place << 3)) & 0xFF;
    }
  }

  static int total(long word) {
    return (int) ((word * ONES) >>> 56);
  }

  /** A bit for each byte that holds at least so many seeds, from 1 to 128. */
  static long atLeast(long word, int seeds) {
    return (((((word & ~TOP_BITS) + (128 - seeds) * ONES) | word) & TOP_BITS) * GATHER) >>> 56;
  }
}
