package sower.api;

/** The two players. South moves first unless the rules say otherwise. */
public enum Seat {
  SOUTH,
  NORTH
}
