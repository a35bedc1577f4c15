// `judge`: tells which puzzle a test holds, and gives the library's ruling in testlib's words.
#include <fewest/fewest.hpp>
#include <filesystem>

#include "commands.hpp"
#include "output.hpp"
#include "run_monitor.hpp"

namespace fewest::cli {
namespace {

using Test = std::variant<Loaded<SwapPuzzle>, Loaded<FoldPuzzle>>;

/// Unasked, only a size line shows that a file is two grids and not one.
Loaded<SwapPuzzle> load_sized_pair(const Arguments& given) {
  Arguments arguments;
  arguments.operands = given.operands;
  arguments.set("format", "sized");
  for (const auto use : {OptionRow::Use::reading, OptionRow::Use::general})
    for (const auto& [name, value] : given.entries(use)) arguments.set(name, value);
  arguments.set("pair");
  return load_swaps(arguments);
}

bool is_size_of_a_target(const SwapPuzzle& puzzle) {
  return any_of(puzzle.targets, [&](const Target& target) {
    const auto* grid = target.grid();
    return !grid ||
           (grid->rows() == puzzle.source.rows() && grid->columns() == puzzle.source.columns());
  });
}

/// One of several readings: empty if it fails, or if the input is a pipe, which allows only one.
template <class Puzzle>
std::optional<Loaded<Puzzle>> try_loading(Loaded<Puzzle> (*load)(const Arguments&),
                                          const Arguments& arguments) {
  if (std::error_code absent; arguments.operand(0) == "-" ||
                              !std::filesystem::is_regular_file(arguments.operand(0), absent))
    return std::nullopt;
  try {
    return load(arguments);
  } catch (const InputError&) {
    return std::nullopt;
  }
}

/// The options that generated the tests may name a target which each test then holds itself.
Loaded<SwapPuzzle> load_beside_target(const Arguments& arguments) {
  auto single = try_loading(load_swaps, arguments);
  if (single && is_size_of_a_target(single->puzzle)) return std::move(*single);
  if (!Target::named(arguments.list("to")[0]))
    if (auto pair = try_loading(load_sized_pair, arguments)) return std::move(*pair);
  return load_swaps(arguments);
}

Test load_test(Arguments arguments) {
  const auto has = [&](const std::string& name) { return arguments.has(name); };
  const bool for_swaps = has("pair") || has("to") || has("digits") ||
                         any_of(swap_rules(), has, &RuleDescription::name);
  const bool for_folds = any_of(std::array{"numbered", "layers", "pages", "order", "cover",
                                           "widths", "heights", "allowance", "frame"},
                                has);
  if (for_swaps && for_folds) throw InputError("give the options of swaps or of folds, not both");
  if (has("numbered")) arguments.set("order", std::exchange(arguments.operands[0], {}));
  if (for_folds) return load_folds(arguments);
  if (has("pair")) return load_swaps(arguments);
  if (!arguments.list("to").empty()) return load_beside_target(arguments);
  try {
    return load_sized_pair(arguments);
  } catch (const InputError& as_pair) {
    if (auto sheet = for_swaps ? std::nullopt : try_loading(load_folds, arguments))
      return std::move(*sheet);
    throw InputError(as_pair.cause() +
                         "; for another kind of test give --to TARGET, --pair, --numbered or "
                         "--layers all",
                     as_pair.place(), as_pair.file());
  }
}

}  // namespace

ExitCode run_judge(const Arguments& given) {
  Arguments arguments = given;
  constexpr std::array<std::string_view, 4> headings{"ok", "wrong answer", "wrong output format",
                                                     "FAIL"};
  if (!arguments.has("time_limit")) arguments.set("time_limit", "60");
  RunMonitor monitor(arguments);
  monitor.guard({"stopped before a verdict", [](std::size_t) { return ""; }, 1});
  const auto rule_on = [&](const auto& loaded) {
    const auto expected = arguments.operands.size() > 2
                              ? std::optional(Input::file(arguments.operands[2]))
                              : std::nullopt;
    const Judgement judgement =
        judge(loaded.puzzle, Input::file(arguments.operand(1)), expected, monitor.start_work(),
              arguments.has("require_moves") ? Moves::required : Moves::optional);
    monitor.finish();
    // A judging system shows the first line.
    print_aside(std::string(headings.at(static_cast<std::size_t>(judgement.ruling))) + " " +
                printable(spell_options(judgement.reason, as_flag)) + "\n");
    return static_cast<ExitCode>(judgement.ruling);
  };
  return std::visit(rule_on, load_test(arguments));
}

}  // namespace fewest::cli
