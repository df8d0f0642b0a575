package sower.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;
import sower.text.Refusal;

/** Finds the command, runs it, and turns what went wrong into words and an exit status. */
public final class Main {
  private static final List<String> COMMANDS =
      List.of(
          "list",
          "show",
          "new",
          "check",
          "explain",
          "trace",
          "test",
          "perft",
          "simulate",
          "compare",
          "readings",
          "sweep",
          "identify",
          "merge",
          "solve",
          "play",
          "serve");

  private Main() {}

  @SuppressWarnings("SystemConsoleNull") // on Java 17 it is null without a terminal
  public static void main(String[] args) {
    var console =
        new Console(
            System.in,
            writer(FileDescriptor.out),
            writer(FileDescriptor.err),
            System.console() != null);
    System.exit(run(console, args));
  }

  private static PrintWriter writer(FileDescriptor stream) {
    return new PrintWriter(new FileOutputStream(stream), true, StandardCharsets.UTF_8);
  }

  static int run(Console console, String... args) {
    var line = new CommandLine(CommandSpec.create().name("sower").mixinStandardHelpOptions(true));
    for (String name :
        args.length > 0 && COMMANDS.contains(args[0]) ? List.of(args[0]) : COMMANDS) {
      try {
        var command =
            new CommandLine(Class.forName("sower.cli." + StringUtils.capitalize(name) + "Command"));
        command.getCommandSpec().mixinStandardHelpOptions(true);
        line.addSubcommand(name, command);
      } catch (ClassNotFoundException e) {
        console.err().flush();
      }
    }
    line.setOut(console.out())
        .setErr(console.err())
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExpandAtFiles(false);
    line.setExecutionStrategy(parsed -> execute(parsed, console));
    try {
      return line.execute(args);
    } finally {
      console.out().flush();
      console.err().flush();
    }
  }

  private static int execute(ParseResult parsed, Console console) {
    if (CommandLine.printHelpIfRequested(parsed)) {
      return Task.SUCCESS;
    }
    if (!parsed.hasSubcommand()) {
      parsed.commandSpec().commandLine().usage(console.err());
      return Task.WRONG_CALL;
    }
    try {
      return ((Task) parsed.subcommand().commandSpec().userObject()).run(console);
    } catch (Refusal refusal) {
      console.report(refusal.diagnostics());
      return Task.FAULT;
    }
  }
}
