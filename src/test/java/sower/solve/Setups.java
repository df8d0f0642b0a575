package sower.solve;

import java.util.List;
import sower.board.BoardNotation;
import sower.board.Seats;
import sower.game.Game;
import sower.game.Position;
import sower.game.State;
import sower.load.Catalogue;
import sower.load.EngineKind;
import sower.load.Loader;
import sower.text.Source;

/** Games and positions written in a test. */
public final class Setups {
  private Setups() {}

  public static Game game(String rules) {
    return Loader.load(new Source("test.rules", rules), Catalogue.SHELF).game(EngineKind.COMPILED);
  }

  public static Game named(String ruleset) {
    return Loader.load(ruleset).game(EngineKind.COMPILED);
  }

  /** South is to move. */
  public static State at(Game game, String board, int south, int north) {
    List<Integer> seeds = BoardNotation.read(game.board(), board, Source.argument(board));
    return game.at(Position.of(seeds, south, north, Seats.SOUTH));
  }
}
