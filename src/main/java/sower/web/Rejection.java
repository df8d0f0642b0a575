package sower.web;

import io.javalin.http.HttpStatus;
import org.jspecify.annotations.Nullable;

/** A request that cannot be met, with a sentence for the user. A fault in rules is a Refusal. */
final class Rejection extends RuntimeException {
  private static final long serialVersionUID = 1;
  private final HttpStatus status;

  Rejection(HttpStatus status, String sentence) {
    super(sentence, null, false, false);
    this.status = status;
  }

  static Rejection badRequest(String sentence) {
    return new Rejection(HttpStatus.BAD_REQUEST, sentence);
  }

  /** A key of a request that must be there. */
  static <T> T required(@Nullable T value, String key) {
    if (value == null) {
      throw badRequest("The request has no `" + key + "`.");
    }
    return value;
  }

  HttpStatus status() {
    return status;
  }
}
