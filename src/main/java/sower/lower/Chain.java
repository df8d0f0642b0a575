package sower.lower;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sower.syntax.Control;
import sower.syntax.Statement;
import sower.text.Refusal;

/** One statement, or an {@code if} with the {@code otherwise} rules that follow it. */
record Chain(List<Link> links) {
  /** A statement, and the name of the rule that it lies in. */
  record Link(Statement statement, @Nullable String rule) {
    Scope in(Scope scope) {
      return rule == null ? scope : scope.inRule(rule);
    }
  }

  /** Names are looked through, so an {@code otherwise} may follow a named rule. */
  static List<Chain> of(List<Statement> statements) {
    List<Chain> chains = new ArrayList<>();
    add(statements, null, chains);
    return chains;
  }

  private static void add(List<Statement> statements, @Nullable String rule, List<Chain> chains) {
    for (Statement statement : statements) {
      if (statement instanceof Control.Named named) {
        add(named.body(), named.name().text(), chains);
        continue;
      }
      boolean continues = statement instanceof Control.If test && test.otherwise();
      if (continues && (chains.isEmpty() || !chains.get(chains.size() - 1).isOpen())) {
        throw new Refusal(
            "misplaced",
            statement.span(),
            "this `otherwise` follows no `if`",
            "Line it up under an `if`, or leave the word out.");
      }
      if (!continues) {
        chains.add(new Chain(new ArrayList<>()));
      }
      chains.get(chains.size() - 1).links.add(new Link(statement, rule));
    }
  }

  Statement first() {
    return links.get(0).statement;
  }

  private boolean isOpen() {
    return links.get(links.size() - 1).statement instanceof Control.If test
        && test.condition() != null;
  }
}
