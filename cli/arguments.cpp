#include "arguments.hpp"

#include <fewest/solve.hpp>
#include <sstream>

#include "options/examples.hpp"
#include "options/groups.hpp"

namespace fewest::cli {
namespace {

void add_swaps(CLI::App& app, Arguments& arguments) {
  app.add_option("SOURCE", arguments.input, "A grid or a JSON puzzle; - is standard input")
      ->required();
  add_target(app, arguments);
  const AnswerGroups groups = add_answer(app, arguments);
  groups.asking.flag("--any", arguments.any, "Is there a way at all? Take the first plan found");
  groups.saving.value("--output", "FILE", arguments.output, "The rearranged table");
  add_grid_reading(app, arguments);
}

void add_folds(CLI::App& app, Arguments& arguments) {
  app.add_option("SHEET", arguments.input,
                 "A map, a crease pattern or a JSON puzzle; - is standard input");
  add_sheet(app, arguments);
  add_fold_answer(app, arguments);
  const OptionGroup group(app, "If a sheet is read wrongly");
  add_setting(group, arguments, "format", "NAME", joined(sheet_formats(), ", "));
  add_setting(group, arguments, "encoding", "NAME", "Of a text that is not UTF-8");
}

void add_leaflet(CLI::App& app, Arguments& arguments) {
  LeafletRequest& request = arguments.leaflet;
  app.add_option("FOLD", request.fold,
                 "A name such as tri-fold, or a catalogue code such as F16-7");
  const OptionGroup group(app, "Describe the leaflet");
  group.flag("--list", arguments.list, "List the folds")->excludes("FOLD");
  group.value("--sheet", "SIZE", request.sheet, "The flat size");
  group.value("--finished", "SIZE", request.finished, "The folded size");
  group.number("--panels", "N", request.panels, "How many across, for roll, z and map");
  group.value("--allowance", "X", request.allowance,
              "How much narrower a panel that tucks in is (default: 2mm or 1/16in)");
  add_fold_answer(app, arguments);
}

void add_batch(CLI::App& app, Arguments& arguments) {
  app.add_option("FILE", arguments.input, "The puzzles; - is standard input")->required();
  add_counting(app, arguments);
  add_worksheet(app, arguments);
}

constexpr const char* describing_a_set = "Describe the puzzles";

void add_set(CLI::App& app, Arguments& arguments) {
  const OptionGroup set(app, describing_a_set);
  set.value("--size", "N|RxC", arguments.size, "Rows and columns, of cells or panels");
  set.value("--moves", "K|A-B", arguments.moves, "The proven minimum, or a range to rise through");
  set.number("--number", "N", arguments.number, "How many distinct puzzles (default: one a par)");
  set.flag("--unique", arguments.request.unique, "Every shortest plan must end the same way");
  set.flag("--impossible", arguments.request.impossible,
           "Near misses that pass the obvious counts");
  set.number("--seed", "S", arguments.request.seed,
             "The same seed gives the same puzzles (default: 0)");
  set.flag("--from-one", arguments.from_one, "Count rows and columns from 1");
  add_worksheet(app, arguments);
  const OptionGroup contest(app, "For a contest");
  contest.value("--judge", "DIR", arguments.judge, "Also write numbered .in and .ans files");
  contest.flag("--edge-cases", arguments.edge_cases,
               "Add the smallest, easiest and hardest puzzles, near misses, and greedy traps");
}

void add_generate_swaps(CLI::App& app, Arguments& arguments) {
  const OptionGroup set(app, describing_a_set);
  set.value("--to", "TARGET", arguments.targets, joined(target_names(), ", ") + " or a file")
      ->required()
      ->expected(1);
  add_rules(app, arguments);
  // Generated puzzles have no labels, which the library says to whoever asks.
  app.get_option("--match-labels")->group("");
  add_set(app, arguments);
  set.value("--pin", "CELLS", arguments.pins,
            "Leave these in place: R,C, corners, centre, or all that hold a value")
      ->allow_extra_args(false);
}

void add_generate_folds(CLI::App& app, Arguments& arguments) {
  add_set(app, arguments);
  const OptionGroup set(app, describing_a_set);
  add_layers(set, arguments);
  set.flag("--numbered", arguments.request.numbered,
           "Leave the creases open, and ask for the panels in a given order");
}

void add_judge(CLI::App& app, Arguments& arguments) {
  app.add_option("INPUT", arguments.input, "The test: a pair, a grid, a sheet or a JSON puzzle")
      ->required();
  app.add_option("OUTPUT", arguments.plan, "A count, a count and its moves, or -1")->required();
  app.add_option("ANSWER", arguments.expected, "The test's own answer, which is confirmed too");
  const OptionGroup group(app, "Describe the files");
  group.flag("--from-one", arguments.from_one, "Plans count rows and columns from 1");
  group.flag("--numbered", arguments.request.numbered,
             "INPUT is a grid of the leaf that each panel must be");
  add_target(app, arguments);
  add_sheet(app, arguments);
  add_grid_reading(app, arguments);
}

/// Each option, and those that it cannot go with, on any command that prints one answer.
void add_exclusions(CLI::App& app) {
  constexpr auto exclusions = std::to_array<std::pair<const char*, std::string_view>>({
      {"--count", "--json --plain --check --hint --link --plans --any --stack"},
      {"--plain", "--json --check --hint --link --ways --plans --stack"},
      {"--link", "--json --check --hint --ways --plans --draw --output --template"},
      {"--check", "--hint --ways --plans --any --output"},
      {"--hint", "--ways --plans --any --stack"},
  });
  for (auto [name, others] : exclusions)
    while (!others.empty())
      if (CLI::Option* other = app.get_option_no_throw(std::string(take_word(others))))
        app.get_option(name)->excludes(other);
}

/// Whoever reads the help has found the flag. Commands must be added first, as they copy it.
void hide_help_flags(CLI::App& app) {
  app.get_help_ptr()->group("");
  for (CLI::App* command : app.get_subcommands({})) hide_help_flags(*command);
}

void add_commands(CLI::App& app, Arguments& arguments) {
  const auto add = [&](CLI::App& parent, Command command, const char* name, const char* summary,
                       const char* examples, void (*add_options)(CLI::App&, Arguments&)) {
    CLI::App& own = *parent.add_subcommand(name, summary)->footer(examples);
    own.callback([&arguments, command] { arguments.command = command; });
    add_options(own, arguments);
    add_effort(own, arguments, command == Command::batch ? "each puzzle " : "");
    if (own.get_option_no_throw("--count")) add_exclusions(own);
  };
  using enum Command;
  add(app, swaps, "swaps", "Swap rows, columns or cells until a grid becomes its target",
      swaps_examples, add_swaps);
  add(app, folds, "folds", "Fold a creased map or leaflet back up", folds_examples, add_folds);
  add(app, leaflet, "leaflet", "Work out a named fold's panels, pages and steps", leaflet_examples,
      add_leaflet);
  CLI::App& generate = *app.add_subcommand("generate", "Make puzzles, worksheets and contest tests")
                            ->require_subcommand(1)
                            ->footer(generate_examples);
  add(generate, generate_swaps, "swaps", "Make swap puzzles with an exact par",
      generate_swaps_examples, add_generate_swaps);
  add(generate, generate_folds, "folds", "Make maps with an exact par", generate_folds_examples,
      add_generate_folds);
  add(app, judge, "judge", "Rule on a contestant's output, as a testlib checker", judge_examples,
      add_judge);
  add(app, batch, "batch", "Answer one JSON puzzle a line, in order", batch_examples, add_batch);
}

}  // namespace

std::variant<Arguments, ExitCode> parse_arguments(int argc, char** argv) {
  Arguments arguments;
  CLI::App app("Finds the provably fewest moves for grid puzzles, or says why there is no way.",
               "fewest");
  app.formatter(std::make_shared<HelpByTask>());
  app.set_version_flag("--version", "fewest " + std::string(version()))->group("");
  app.require_subcommand(0, 1)->footer(main_examples);
  add_commands(app, arguments);
  hide_help_flags(app);
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& request) {
    std::ostringstream text;
    app.exit(request, text);
    print_result(text.str());
    return exit_solved;
  } catch (const CLI::ParseError& error) {
    complain(std::string(error.what()) + " (see --help)");
    return exit_bad_input;
  }
  if (app.get_subcommands().empty()) {
    print_aside(app.help());
    return exit_bad_input;
  }
  if (arguments.layers == "some") arguments.request.layers = Layers::some;
  arguments.settings["threads"] = std::to_string(arguments.threads);
  if (!arguments.output.empty()) arguments.settings["keep_text"] = "";
  return arguments;
}

}  // namespace fewest::cli
