package sower.api;

import sower.output.Format;
import sower.study.Study;

/** The forms of a report, which are those of {@code --format}. */
public enum ReportFormat {
  TEXT,
  JSON,
  CSV,
  MARKDOWN,
  HTML;

  String write(Study study) {
    return Format.valueOf(name()).write(study);
  }
}
