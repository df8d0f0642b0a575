package sower.web;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sower.parse.Parser;
import sower.syntax.Section;
import sower.text.Refusal;

/** What the editor needs to know of the language. */
record Language(List<String> keywords, List<String> headings) {
  record Query(@Nullable String line) {}

  record Completions(List<String> words) {}

  static Language current() {
    return new Language(words(Parser.keywords()), allHeadings());
  }

  /** The words that can follow the beginning of a line. */
  static Completions complete(Query query) {
    String line = Rejection.required(query.line, "line");
    try {
      return new Completions(
          Stream.concat(
                  line.isEmpty() ? allHeadings().stream() : Stream.empty(),
                  words(Parser.continuations(line)).stream())
              .distinct()
              .toList());
    } catch (Refusal unreadable) {
      return new Completions(List.of());
    }
  }

  private static List<String> allHeadings() {
    return Arrays.stream(Section.values()).map(Section::heading).toList();
  }

  private static List<String> words(List<String> wordsAndSigns) {
    return wordsAndSigns.stream().filter(word -> Character.isLetter(word.charAt(0))).toList();
  }
}
