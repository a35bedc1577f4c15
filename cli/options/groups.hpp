// The groups of options that several commands share. It is a header because CLI11 is slow to
// compile, and arguments.cpp alone includes it.
#pragma once

#include "../arguments.hpp"
#include "../output.hpp"
#include "option_group.hpp"

namespace fewest::cli {

/// `takes` is empty for a flag, and "yes|no" for one that has an opposite.
inline CLI::Option* add_setting(const OptionGroup& group, Arguments& arguments,
                                const std::string& name, const std::string& takes,
                                const std::string& help) {
  const auto take = [&arguments, name](const std::string& value) {
    arguments.settings[name] = value;
  };
  return takes == "yes|no" ? group.yes_or_no(as_flag(name, "").substr(2), take, help)
                           : group.call(as_flag(name, ""), takes, take, help);
}

inline void add_rules(CLI::App& app, Arguments& arguments) {
  for (const RuleDescription& rule : swap_rules())
    add_setting(OptionGroup(app, "Change the rules"), arguments, rule.name,
                rule.name == "symmetric" || rule.name == "match_labels" ? "yes|no" : rule.takes,
                rule.summary);
}

inline void add_target(CLI::App& app, Arguments& arguments) {
  const OptionGroup group(app, "Say what to reach");
  group
      .value("--to", "TARGET", arguments.targets,
             joined(target_names(), ", ") + " or a file; of several, the nearest wins")
      ->allow_extra_args(false);
  add_setting(group, arguments, "pair", "", "The file holds the source and then the target")
      ->excludes("--to");
  add_setting(group, arguments, "digits", "N", "Compare numbers to N significant digits")
      ->check(CLI::Range(1, 1000));
  add_rules(app, arguments);
}

inline void add_grid_reading(CLI::App& app, Arguments& arguments) {
  const OptionGroup group(app, "If a grid is read wrongly");
  const OptionGroup targets(app, "The same, for the targets alone");
  const std::vector<std::array<std::string, 3>> of_a_file{
      {"format", "NAME", joined(grid_formats(), ", ")},
      {"encoding", "NAME", "Of a text that is not UTF-8"},
      {"header", "yes|no", "The first row names the columns, or does not"},
      {"labels", "yes|no", "The first column names the rows, or does not"},
      {"skip", "N", "Drop the first N lines, and guess no title"},
      {"blanks", "keep|trim|drop", "Empty rows and columns"},
      {"decimal", "comma|point", "What marks decimals"},
      {"graph", "K", "Which graph of a file with several, from 0"},
      {"tab", "NAME", "Which sheet of a workbook with several"}};
  for (const auto& [name, takes, help] : of_a_file)
    add_setting(group, arguments, name, takes, help);
  for (const auto& [name, takes] : {std::pair("spelling", "exact|loose|day-first"),
                                    {"vertices", "listed|natural"},
                                    {"weight", "NAME"},
                                    {"colour", "NAME"},
                                    {"directed", "yes|no"},
                                    {"repeats", "add|once"}})
    add_setting(group, arguments, name, takes, "");
  for (const auto& [name, takes, help] : of_a_file)
    add_setting(targets, arguments, "to_" + name, takes, "");
}

inline void add_layers(const OptionGroup& group, Arguments& arguments) {
  group
      .value("--layers", "all|some", arguments.layers,
             "Fold through the whole stack (the default), or any part")
      ->check(CLI::IsMember({"all", "some"}));
}

inline void add_sheet(CLI::App& app, Arguments& arguments) {
  const OptionGroup paper(app, "Describe the paper");
  add_layers(paper, arguments);
  paper.value("--widths", "A,B,...", arguments.widths,
              "The columns' widths, left to right, bare or in mm, cm, in or pt");
  paper.value("--heights", "A,B,...", arguments.heights, "The rows' heights, top to bottom");
  paper.value("--allowance", "X", arguments.allowance, "Count sizes this close as equal");
  add_setting(paper, arguments, "frame", "K", "Which pattern of a FOLD file with several, from 0");
  const OptionGroup stack(app, "Ask for a stack");
  stack.value("--pages", "FILE", arguments.pages,
              "A grid of the page wanted on each panel's front, or ?");
  stack.value("--order", "FILE", arguments.order,
              "A grid of the leaf that each panel must be, or ?");
  stack.value("--cover", "R,C", arguments.cover, "The panel that must be leaf 1");
}

inline OptionGroup add_counting(CLI::App& app, Arguments& arguments) {
  const OptionGroup group(app, "Ask another question");
  group.flag("--ways", arguments.ways, "Also count the shortest plans, and their endings");
  group.number("--plans", "N", arguments.plans, "Also list up to N shortest plans, one an ending");
  return group;
}

/// Where a command may add options of its own.
struct AnswerGroups {
  OptionGroup printing;
  OptionGroup asking;
  OptionGroup saving;
};

inline AnswerGroups add_answer(CLI::App& app, Arguments& arguments) {
  const OptionGroup printing(app, "Choose what is printed");
  printing.flag("--count", arguments.count, "Only the proven count, or -1");
  printing.flag("--json", arguments.json, "One JSON object");
  printing.flag("--plain", arguments.plain, "The count, then one move a line, as judges ask");
  printing.flag("--from-one", arguments.from_one, "Count rows and columns from 1, but not in JSON");
  const OptionGroup saving(app, "Draw, save or share");
  saving.value("--draw", "FILE", arguments.picture,
               "A printable .svg, or an .html page to watch and play");
  saving.flag("--puzzle-only", arguments.puzzle_only, "Draw the puzzle and its par, but no plan")
      ->needs("--draw");
  saving.value("--link", "URL", arguments.link,
               "Print only the puzzle's link to a studio at this address");
  const OptionGroup asking = add_counting(app, arguments);
  asking.flag("--hint", arguments.hint, "What is the next move, and how many remain?");
  asking.value("--check", "PLAN", arguments.plan, "Does this plan work, and is it shortest?");
  return {printing, asking, saving};
}

inline void add_fold_answer(CLI::App& app, Arguments& arguments) {
  const AnswerGroups groups = add_answer(app, arguments);
  groups.printing.flag("--stack", arguments.stack, "Also the folded panels, with page numbers");
  groups.saving.value("--output", "FILE.fold", arguments.output, "The pattern and each step");
  groups.saving.value("--template", "FILE.pdf|.svg", arguments.print_template,
                      "A print template at true size");
}

inline void add_worksheet(CLI::App& app, Arguments& arguments) {
  const OptionGroup group(app, "For a class");
  CLI::Option* file = group.value("--worksheet", "FILE.html", arguments.worksheet,
                                  "Also write the puzzles, then their answers, to print");
  group.value("--title", "TEXT", arguments.title, "Its heading")->needs(file);
  group
      .value("--link", "URL", arguments.link,
             "Give each puzzle a QR code for a studio at this address")
      ->needs(file);
}

inline void add_effort(CLI::App& app, Arguments& arguments, const std::string& limited) {
  constexpr unsigned most_threads = 1024;
  const OptionGroup group(app, "Limit the work");
  group.number("--time-limit", "SECONDS", arguments.time_limit,
               "Stop " + limited + "after this long");
  group.value("--threads", "N", arguments.threads, "Use this many (default: every core)")
      ->check(CLI::Range(1U, most_threads));
}

}  // namespace fewest::cli
