package sower.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import sower.examples.Example;
import sower.examples.Replay;
import sower.examples.Verdict;
import sower.load.EngineKind;
import sower.load.Loader;
import sower.load.Variant;
import sower.text.Refusal;
import sower.text.TextFiles;
import sower.yaml.YamlReader;

/** A Jazzer target for the examples loader, and through it the notation of boards and decisions. */
public final class ExamplesFuzzer {
  private static final List<Variant> RULESETS =
      Stream.of("gabata-adegrat", "toguz-kumalak", "bao-kiswahili-east-africa")
          .map(Loader::load)
          .toList();

  private ExamplesFuzzer() {}

  public static void fuzzerTestOneInput(byte[] bytes) {
    for (Variant variant : RULESETS) {
      try {
        for (Example example :
            Example.allIn(YamlReader.read(TextFiles.decode("any.yaml", bytes)))) {
          Verdict verdict = Replay.of(example, variant, EngineKind.INTERPRETER, true);
          long failed =
              verdict.mismatches().stream().map(Verdict.Mismatch::step).distinct().count();
          assertThat(verdict.agreeing() + failed).isEqualTo(verdict.steps());
          assertThat(example.reference().target().span().line()).isPositive();
        }
      } catch (Refusal refusal) {
        assertThat(refusal.diagnostics())
            .isNotEmpty()
            .allMatch(
                diagnostic -> diagnostic.span().column() > 0 && diagnostic.span().text() != null);
      }
    }
  }
}
