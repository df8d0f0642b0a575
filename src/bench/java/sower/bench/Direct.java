package sower.bench;

import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * Three games written straight into Java with an array of holes, as the yardstick. Holes are
 * numbered in the order of sowing. Each method plays one random game and returns its turns.
 */
final class Direct {
  private static final int ROW = 6;
  private static final int RING = 2 * ROW;

  private final SplittableRandom random = new SplittableRandom(1);
  private final int[] board = new int[RING + 2];
  private final int[] stores = new int[2];
  private final int[] playable = new int[RING];

  /** Kept so that no game's result is dead code. */
  long southWins;

  int mangala() {
    layOut(4);
    int turns = 0;
    for (int left = 4 * RING, player = 0; left > 0; player = 1 - player) {
      int start = pick(ROW * player, ROW * player + ROW);
      if (start >= 0) {
        turns++;
        int at = lap(start);
        while (board[at] == 2 || board[at] == 4) {
          left -= take(at, player);
          at = at > 0 ? at - 1 : RING - 1;
        }
      }
    }
    southWins += stores[0] > stores[1] ? 1 : 0;
    return turns;
  }

  int gabata() {
    int turns = 0;
    int owned = ROW;
    for (int round = 0; owned != 0 && owned != RING; round++) {
      layOut(3);
      // South owns the holes from `from` up to `border`, and North the rest of the ring.
      int from = owned < ROW ? ROW - owned : 0;
      int border = from + owned;
      int player = round & 1;
      while (true) {
        int start = player == 0 ? pick(from, border) : pick(border, from + RING);
        if (start < 0) {
          break;
        }
        turns++;
        int last = lap(start);
        while (board[last] != 1 && board[after(last)] != 0) {
          last = lap(after(last));
        }
        take(after(last), player);
        player = 1 - player;
      }
      int seeds = player == 0 ? stores[0] : 3 * RING - stores[1];
      owned = (seeds + 1) / 3;
    }
    southWins += owned / RING;
    return turns;
  }

  /** Here each row is followed by its store, in a ring of fourteen. */
  int kalah() {
    Arrays.setAll(board, place -> place % (ROW + 1) == ROW ? 0 : 4);
    int turns = 1;
    for (int first = 0; ; ) {
      int otherFirst = ROW + 1 - first;
      int count = 0;
      for (int hole = first; hole < first + ROW; hole++) {
        if (board[hole] != 0) {
          playable[count++] = hole;
        }
      }
      int at = playable[random.nextInt(count)];
      int seeds = board[at];
      board[at] = 0;
      for (; seeds > 0; seeds--) {
        at += at + 1 == otherFirst + ROW ? 2 : 1;
        at = at < board.length ? at : 0;
        board[at]++;
      }
      if (at >= first && at < first + ROW && board[at] == 1 && board[RING - at] != 0) {
        board[first + ROW] += board[RING - at] + 1;
        board[RING - at] = 0;
        board[at] = 0;
      }
      int south = 0;
      for (int hole = 0; hole < ROW; hole++) {
        south += board[hole];
      }
      if (south == 0 || south == 4 * RING - board[ROW] - board[RING + 1]) {
        southWins += south + board[ROW] > 2 * RING ? 1 : 0;
        return turns;
      }
      if (at != first + ROW) {
        first = otherFirst;
        turns++;
      }
    }
  }

  private void layOut(int seeds) {
    Arrays.fill(board, seeds);
    Arrays.fill(stores, 0);
  }

  /** A hole with seeds in a stretch that may pass the end of the ring, or -1. */
  private int pick(int from, int to) {
    int count = 0;
    for (int step = from; step < to; step++) {
      int hole = step >= RING ? step - RING : step;
      if (board[hole] != 0) {
        playable[count++] = hole;
      }
    }
    return count > 0 ? playable[random.nextInt(count)] : -1;
  }

  private int lap(int start) {
    int at = start;
    int seeds = board[start];
    board[start] = 0;
    while (seeds-- > 0) {
      at = after(at);
      board[at]++;
    }
    return at;
  }

  private static int after(int hole) {
    return hole + 1 < RING ? hole + 1 : 0;
  }

  private int take(int hole, int player) {
    int seeds = board[hole];
    board[hole] = 0;
    stores[player] += seeds;
    return seeds;
  }
}
