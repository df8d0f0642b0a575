package sower.cli;

import java.util.List;
import org.apache.commons.lang3.StringUtils;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/** The commands, in the order of the help. */
final class Commands {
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
          "serve",
          "completion");

  private Commands() {}

  static CommandLine all() {
    return with(COMMANDS);
  }

  /**
   * Reading every command's flags would add a fifth of a second, so only the one called is read.
   */
  static CommandLine forCall(String... args) {
    return args.length > 0 && COMMANDS.contains(args[0]) ? with(List.of(args[0])) : all();
  }

  private static CommandLine with(List<String> names) {
    CommandSpec sower = helpful(CommandSpec.create().name("sower"));
    sower
        .usageMessage()
        .description(
            "Write mancala games as text files, simulate them and compare them side by side.")
        .footer(
            "",
            "A RULESET is a catalogue name or a .rules file, then :option=value,... if wanted.",
            "",
            "Examples:",
            "  sower compare mangala gabata-adegrat",
            "  sower explain gabata-adegrat:relay=pankhurst",
            "  sower new mine.rules --from mangala",
            "  sower trace --help");
    var line = new CommandLine(sower);
    for (String name : names) {
      try {
        var command =
            new CommandLine(Class.forName("sower.cli." + StringUtils.capitalize(name) + "Command"));
        helpful(command.getCommandSpec());
        line.addSubcommand(name, command);
      } catch (ClassNotFoundException e) {
        line.clearExecutionResults();
      }
    }
    return line.setCaseInsensitiveEnumValuesAllowed(true)
        .setExpandAtFiles(false)
        .setUsageHelpWidth(100);
  }

  private static CommandSpec helpful(CommandSpec command) {
    command.usageMessage().sortOptions(false).abbreviateSynopsis(true);
    return command.mixinStandardHelpOptions(true);
  }
}
