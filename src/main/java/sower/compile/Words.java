package sower.compile;

import sower.core.Expr;

/** Writes the code that reaches the words of {@link Packing packed} seeds. Places must be cheap. */
sealed interface Words permits WordPair, ArrayWords {
  /** Pushes a word. */
  Code get(int word);

  /** Combines a word, by an operation on longs, with what {@code operand} pushes. */
  void change(int word, int opcode, Runnable operand);

  /** Pushes the seeds in a place. */
  void read(Expr place);

  /** Adds or subtracts, by {@code opcode}, what {@code operand} pushes in the byte for a place. */
  void changeAt(Expr place, int opcode, Runnable operand);

  /** Takes the words from the machine. */
  void load();

  /** Gives them back. */
  void store();
}
