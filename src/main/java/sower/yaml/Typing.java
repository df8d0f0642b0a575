package sower.yaml;

import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import sower.text.Refusal;
import sower.text.Source;

/** Undoes what editors and word processors do to YAML. Every line keeps its number. */
final class Typing {
  private static final Pattern CURLY =
      Pattern.compile(
          "(^|[:\\-,] +|[\\[{] *)(?:[“”„]([^“”]*)[“”]|[‘’]([^‘’]*)’)(?= *($|[,\\]}#:]))");
  private static final Pattern NOT_TEXT =
      Pattern.compile("[\\p{Cc}\\uFFFE\\uFFFF\\u2028\\u2029&&[^\\t\\n]]");

  private Typing() {}

  static String undone(Source source) {
    Matcher odd = NOT_TEXT.matcher(source.text());
    if (odd.find()) {
      throw new Refusal(
          "not-text",
          source.span(odd.start(), odd.end()),
          "this file holds a character that is not text",
          "Save it as plain text, in UTF-8.");
    }
    return Arrays.stream(source.text().split("\n", -1))
        .map(Typing::line)
        .collect(Collectors.joining("\n"));
  }

  private static String line(String typed) {
    if (typed.chars().allMatch(letter -> letter >= ' ' && letter <= '~')) {
      return typed;
    }
    // A tab is two spaces, the width of the "- " that begins an item.
    String line =
        typed
            .replace("\t", "  ")
            .replaceAll("\\p{Zs}", " ")
            .replaceFirst("^( *)[\\p{Pd}•] ", "$1- ");
    return line.contains("\"") ? line : CURLY.matcher(line).replaceAll("$1\"$2$3\"");
  }
}
