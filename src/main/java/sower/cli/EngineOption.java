package sower.cli;

import picocli.CommandLine.Option;
import sower.game.Game;
import sower.load.EngineKind;
import sower.load.Variant;

/** {@code --engine}. */
final class EngineOption {
  @Option(
      names = "--engine",
      paramLabel = "ENGINE",
      description = "compiled (the default) or interpreter. They give the same results.")
  private EngineKind kind = EngineKind.COMPILED;

  EngineKind kind() {
    return kind;
  }

  Game game(Variant variant, Console console) {
    return variant.game(kind);
  }
}
