package sower.load;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import sower.core.Program;
import sower.lower.Lowering;
import sower.parse.Parser;
import sower.rules.Resolver;
import sower.rules.Ruleset;
import sower.syntax.Document;
import sower.syntax.Name;
import sower.text.Limits;
import sower.text.Refusal;
import sower.text.Source;
import sower.text.Span;

/**
 * The pipeline from a name to a core program. Each phase throws a {@link Refusal} if it finds
 * errors.
 */
public final class Loader {
  private Loader() {}

  /** Loads what a user typed, taking paths from the working directory. */
  public static Variant load(String reference) {
    return load(Reference.parse(reference, Source.argument(reference)), Folder.CURRENT);
  }

  public static Variant load(Reference reference, Shelf shelf) {
    return load(reference, shelf.rules(reference.target()));
  }

  /** Loads a text that is not in a file. The names in it are looked up on the shelf. */
  public static Variant load(Source source, Shelf shelf) {
    return load(
        new Reference(new Name(Source.argument(source.name()), source.name()), List.of()),
        new Shelf.Found(source, shelf, source.name()));
  }

  /** Loads a file already found, with the reference's options. */
  public static Variant load(Reference reference, Shelf.Found file) {
    List<Shelf.Found> files = new ArrayList<>();
    List<Resolver.Layer> layers = new ArrayList<>();
    parseWithParents(reference, file, files, layers);
    return resolveAndLower(reference, files, layers);
  }

  static Variant resolveAndLower(
      Reference reference, List<Shelf.Found> files, List<Resolver.Layer> layers) {
    Ruleset rules = Resolver.resolve(Library.PARSED, layers);
    Program program = Lowering.lower(rules, Set.of());
    return new Variant(reference, files, layers, rules, program);
  }

  private static void parseWithParents(
      Reference reference, Shelf.Found file, List<Shelf.Found> files, List<Resolver.Layer> layers) {
    Span at = reference.target().span();
    if (files.stream().anyMatch(child -> child.identity().equals(file.identity()))) {
      throw new Refusal(
          "cycle",
          at,
          "`" + file.source().name() + "` would extend itself",
          "Extend a game that does not lead back to this file.");
    }
    if (files.size() > Limits.EXTENDS_DEPTH) {
      throw new Refusal(
          "too-deep", at, "more than " + Limits.EXTENDS_DEPTH + " files extend one another", null);
    }
    Document document = Parser.parse(file.source());
    files.add(0, file);
    layers.add(0, new Resolver.Layer(document, reference.assignments()));
    Name named = Resolver.titleOf(document).parent();
    if (named != null) {
      Reference parent = Reference.parse(named.text(), named.span());
      parseWithParents(parent, file.shelf().rules(parent.target()), files, layers);
    }
  }

  private static final class Library {
    static final Document PARSED = Parser.parse(Catalogue.library());
  }
}
