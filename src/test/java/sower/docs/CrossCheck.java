package sower.docs;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A row of {@code rulesets/cross-checks.tsv}. */
record CrossCheck(String record, String ruleset, String verdict, String turnsAgreeing, String why) {
  static List<CrossCheck> all() throws IOException {
    return Files.readAllLines(Path.of("rulesets/cross-checks.tsv")).stream()
        .skip(1)
        .map(line -> line.split("\t", -1))
        .map(cells -> new CrossCheck(cells[0], cells[1], cells[2], cells[3], cells[4]))
        .toList();
  }

  boolean agrees() {
    return verdict.equals("agrees");
  }
}
