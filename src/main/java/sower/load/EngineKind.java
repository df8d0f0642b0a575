package sower.load;

import sower.core.Program;
import sower.interpret.Interpreter;
import sower.machine.Engine;

/** The two ways of running a core program, which mean the same. */
public enum EngineKind {
  COMPILED,
  INTERPRETER;

  Engine build(Program program) {
    return new Interpreter(program, false);
  }
}
