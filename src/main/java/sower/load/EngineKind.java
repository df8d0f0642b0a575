package sower.load;

import java.util.Optional;
import sower.compile.Compiler;
import sower.core.Program;
import sower.interpret.Interpreter;
import sower.machine.Engine;

/** The two ways of running a core program, which mean the same. */
public enum EngineKind {
  COMPILED,
  INTERPRETER;

  /** A program that is too large to compile is interpreted. */
  Engine build(Program program) {
    Optional<Engine> compiled = this == COMPILED ? Compiler.compile(program) : Optional.empty();
    return compiled.orElseGet(() -> new Interpreter(program, false));
  }
}
