package sower.syntax;

import sower.text.Span;

/** A word chosen by the author, in lower case. */
public record Name(Span span, String text) {}
