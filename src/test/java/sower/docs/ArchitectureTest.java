package sower.docs;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The packages depend on one another as {@code docs/architecture.md} says. */
class ArchitectureTest {
  private static final JavaClasses SOWER =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("sower");

  @Test
  void eachPackageUsesOnlyThoseAboveItOnThePage() throws IOException {
    List<String> listed =
        Pattern.compile("(?m)^\\| `(\\w+)` \\|")
            .matcher(Files.readString(Path.of("docs/architecture.md")))
            .results()
            .map(row -> "sower." + row.group(1) + "..")
            .toList();
    try (Stream<Path> folders = Files.list(Path.of("src/main/java/sower"))) {
      assertThat(listed)
          .containsExactlyInAnyOrderElementsOf(
              folders.map(folder -> "sower." + folder.getFileName() + "..").toList());
    }
    for (int i = 0; i + 1 < listed.size(); i++) {
      noClasses()
          .that()
          .resideInAPackage(listed.get(i))
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(listed.subList(i + 1, listed.size()).toArray(String[]::new))
          .check(SOWER);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "org.antlr.., sower.parse..",
    "org.objectweb.., sower.compile..",
    "picocli.., sower.cli..",
    "io.javalin.., sower.web.."
  })
  void aLibraryStaysInItsPackage(String library, String home) {
    noClasses()
        .that()
        .resideOutsideOfPackage(home)
        .should()
        .dependOnClassesThat()
        .resideInAPackage(library)
        .check(SOWER);
  }

  @Test
  void onlyTheCommandLinePrints() {
    noClasses()
        .that()
        .resideOutsideOfPackage("sower.cli..")
        .should()
        .accessField(System.class, "out")
        .orShould()
        .accessField(System.class, "err")
        .check(SOWER);
  }
}
