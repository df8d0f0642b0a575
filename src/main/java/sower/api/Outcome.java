package sower.api;

/** How a game came out. An unfinished game is never a draw. */
public enum Outcome {
  SOUTH,
  NORTH,
  DRAW,
  UNFINISHED
}
