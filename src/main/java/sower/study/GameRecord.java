package sower.study;

import sower.core.Ending;
import sower.game.Result;

/**
 * One game of a simulation.
 *
 * @param decisions their names with spaces between, as {@code trace} takes them
 */
public record GameRecord(
    Subject ruleset,
    Plan plan,
    long game,
    Result result,
    Ending ending,
    int turns,
    int rounds,
    int southCaptured,
    int northCaptured,
    String decisions) {}
