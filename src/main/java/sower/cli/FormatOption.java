package sower.cli;

import picocli.CommandLine.Option;

/** {@code --format}, for the commands that print no table of games. */
final class FormatOption {
  enum Format {
    TEXT,
    JSON
  }

  @Option(names = "--format", paramLabel = "FORMAT", description = "text (the default) or json.")
  private Format format = Format.TEXT;

  boolean isJson() {
    return format == Format.JSON;
  }
}
