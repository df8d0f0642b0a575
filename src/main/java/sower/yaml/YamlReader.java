package sower.yaml;

import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.IOContext;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import com.fasterxml.jackson.dataformat.yaml.YAMLParser;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.NodeEvent;
import sower.text.Limits;
import sower.text.Refusal;
import sower.text.Source;
import sower.text.Span;
import sower.text.Suggestions;
import sower.text.TextFiles;

/** Reads one YAML document, as people save it. */
public final class YamlReader {
  private final Source source;
  private final Tokens tokens;
  private final Map<String, Anchored> anchors = new HashMap<>();
  private int values;

  private record Anchored(Yaml value, int size) {}

  private YamlReader(Source source, Tokens tokens) {
    this.source = source;
    this.tokens = tokens;
  }

  public static Yaml read(Path file) {
    return read(TextFiles.read(file, Limits.YAML_BYTES, Source.argument(file.toString())));
  }

  public static Yaml read(Source saved) {
    var source = new Source(saved.name(), Typing.undone(saved));
    try (var tokens = (Tokens) new Factory().createParser(new StringReader(source.text()))) {
      var reader = new YamlReader(source, tokens);
      if (tokens.nextToken() == null) {
        throw new Refusal("empty-file", source.line(1), "this file is empty", null);
      }
      Yaml document = reader.value(0);
      if (tokens.nextToken() != null) {
        throw new Refusal(
            "yaml",
            reader.here(),
            "a second document begins here",
            "Remove the `---` above it, or make it a file of its own.");
      }
      return document;
    } catch (IOException e) {
      throw unreadable(source, ExceptionUtils.throwableOfType(e, MarkedYAMLException.class));
    }
  }

  private static Refusal unreadable(Source source, @Nullable MarkedYAMLException cause) {
    if (cause == null || cause.getProblemMark() == null) {
      return new Refusal(
          "yaml",
          source.line(1),
          "this file cannot be read as YAML",
          "A key must be a single word or a quoted text.");
    }
    String context = String.valueOf(cause.getContext());
    boolean unclosed = context.contains("quoted") || context.contains("flow");
    int at =
        offset(
            source,
            unclosed && cause.getContextMark() != null
                ? cause.getContextMark()
                : cause.getProblemMark());
    Span span = source.span(at, at);
    if (context.contains("quoted")) {
      return new Refusal(
          "yaml",
          span,
          "this quotation is never closed, or has a stray backslash in it",
          "End it with the mark that began it, and write `/` or `\\\\` for a backslash.");
    }
    return unclosed
        ? new Refusal(
            "yaml",
            span,
            "what this bracket opens is not closed, or lacks a comma",
            "Put commas between the items, and quotation marks round a text with `:` or `,` in it.")
        : new Refusal(
            "yaml",
            span,
            "this line does not fit with the lines above it",
            "Line it up with its neighbours, write `key: value` with a space, and quote a text with `: ` in it.");
  }

  private Yaml value(int depth) throws IOException {
    Span start = here();
    if (depth > Limits.NESTING) {
      throw new Refusal(
          "too-deep",
          start,
          "lists and keys are nested more than " + Limits.NESTING + " deep",
          null);
    }
    if (tokens.isCurrentAlias()) {
      return aliased(start);
    }
    String anchor = tokens.event() instanceof NodeEvent node ? node.getAnchor() : null;
    int before = values;
    count(1, start);
    Yaml value =
        switch (tokens.currentToken()) {
          case START_OBJECT -> mapping(start, depth);
          case START_ARRAY -> sequence(start, depth);
          default -> new Yaml.Scalar(start, tokens.getText());
        };
    if (anchor != null) {
      anchors.put(anchor, new Anchored(value, values - before));
    }
    return value;
  }

  private Yaml aliased(Span at) throws IOException {
    Anchored anchored = anchors.get(tokens.getText());
    if (anchored == null) {
      throw new Refusal(
          "yaml",
          at,
          "no value above is named `&" + tokens.getText() + "`",
          Suggestions.hint(tokens.getText(), anchors.keySet()));
    }
    count(anchored.size, at);
    return anchored.value;
  }

  /** An alias counts as all that it stands for, so that aliases of aliases cannot multiply. */
  private void count(int more, Span at) {
    values += more;
    if (values > Limits.YAML_VALUES) {
      throw new Refusal(
          "too-large",
          at,
          "this file holds more than "
              + Limits.YAML_VALUES
              + " values, counting those behind aliases",
          "Split it into several files.");
    }
  }

  private Yaml mapping(Span start, int depth) throws IOException {
    Map<String, Yaml.Entry> entries = new LinkedHashMap<>();
    while (tokens.nextToken() == JsonToken.FIELD_NAME) {
      var key = new Yaml.Scalar(here(), tokens.currentName());
      tokens.nextToken();
      Yaml.Entry earlier = entries.put(key.word(), new Yaml.Entry(key, value(depth + 1)));
      if (earlier != null) {
        throw new Refusal(
            "repeated",
            key.span(),
            "`" + key.value() + "` is already given on line " + earlier.key().span().line(),
            "Remove one of the two, or begin a new item with `- `.");
      }
    }
    return new Yaml.Mapping(start.through(here()), List.copyOf(entries.values()));
  }

  private Yaml sequence(Span start, int depth) throws IOException {
    List<Yaml> items = new ArrayList<>();
    while (tokens.nextToken() != JsonToken.END_ARRAY) {
      items.add(value(depth + 1));
    }
    return new Yaml.Sequence(start.through(here()), List.copyOf(items));
  }

  private Span here() {
    return source.span(
        offset(source, tokens.event().getStartMark()), offset(source, tokens.event().getEndMark()));
  }

  /** Marks count code points, and spans chars. */
  private static int offset(Source source, Mark mark) {
    Span line = source.line(Math.min(mark.getLine() + 1, source.lineOf(source.text().length())));
    int offset = Math.min(line.start() + mark.getColumn(), line.end());
    return source.text().codePointCount(line.start(), offset) == offset - line.start()
        ? offset
        : source
            .text()
            .offsetByCodePoints(
                line.start(),
                Math.min(mark.getColumn(), source.text().codePointCount(line.start(), line.end())));
  }

  private static final class Factory extends YAMLFactory {
    private static final long serialVersionUID = 1;

    @Override
    protected YAMLParser _createParser(Reader text, IOContext context) {
      var options = new LoaderOptions();
      options.setCodePointLimit(Integer.MAX_VALUE);
      return new Tokens(context, options, text);
    }
  }

  /** Jackson keeps to itself where a value ends and whether a scalar has an anchor. */
  private static final class Tokens extends YAMLParser {
    Tokens(IOContext context, LoaderOptions options, Reader text) {
      super(context, 0, 0, options, null, text);
    }

    Event event() {
      return _lastEvent;
    }
  }
}
