package sower.rules;

import sower.syntax.Name;

/** {@code name=value}, as written after a ruleset's name. */
public record Assignment(Name name, Name value) {}
