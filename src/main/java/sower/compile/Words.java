package sower.compile;


import java.lang.invoke.MethodHandles;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Type;
import sower.board.Board;
import sower.core.Cost;
import sower.core.Decisions;
import sower.core.Ending;
import sower.core.Expr;
import sower.core.Layout;
import sower.core.Node;
import sower.core.Operator;
import sower.core.Program;
import sower.core.Register;
import sower.core.Stmt;
import sower.core.Table;
import sower.core.Variable;
import sower.machine.Dice;
import sower.machine.Engine;
import sower.machine.Machine;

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
