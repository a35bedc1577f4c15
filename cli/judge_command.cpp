// `judge`: tells which puzzle a test holds, and gives the library's ruling in testlib's words.
#include <algorithm>
#include <fewest/fewest.hpp>
#include <filesystem>

#include "core/text.hpp"
#include "commands.hpp"
#include "load.hpp"
#include "output.hpp"
#include "run_monitor.hpp"

namespace fewest::cli {
namespace {

using Test = std::variant<Loaded<SwapPuzzle>, Loaded<FoldPuzzle>>;

/// Unasked, only a size line shows that a file is two grids and not one.
Loaded<SwapPuzzle> load_sized_pair(const Arguments& given) {
  Arguments arguments = given;
  arguments.targets.clear();
  arguments.settings.insert({{"pair", ""}, {"format", "sized"}});
  return load_swaps(arguments);
}

bool is_size_of_a_target(const SwapPuzzle& puzzle) {
  return std::ranges::any_of(puzzle.targets, [&](const Target& target) {
    const auto* grid = target.grid();
    return !grid ||
           (grid->rows() == puzzle.source.rows() && grid->columns() == puzzle.source.columns());
  });
}

/// One of several readings: empty if it fails, or if the input is a pipe, which allows only one.
template <class Puzzle>
std::optional<Loaded<Puzzle>> try_loading(Loaded<Puzzle> (*load)(const Arguments&),
                                          const Arguments& arguments) {
  if (std::error_code absent;
      arguments.input == "-" || !std::filesystem::is_regular_file(arguments.input, absent))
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
  if (!Target::named(arguments.targets[0]))
    if (auto pair = try_loading(load_sized_pair, arguments)) return std::move(*pair);
  return load_swaps(arguments);
}

Test load_test(Arguments arguments) {
  const auto has = [&](const std::string& name) { return arguments.settings.contains(name); };
  const bool for_swaps = has("pair") || !arguments.targets.empty() || has("digits") ||
                         std::ranges::any_of(swap_rules(), has, &RuleDescription::name);
  const bool for_folds = arguments.request.numbered || !arguments.layers.empty() ||
                         !arguments.pages.empty() || !arguments.order.empty() || arguments.cover ||
                         arguments.widths || arguments.heights || arguments.allowance ||
                         has("frame");
  if (for_swaps && for_folds) throw InputError("give the options of swaps or of folds, not both");
  if (arguments.request.numbered) arguments.order = std::exchange(arguments.input, {});
  if (for_folds) return load_folds(arguments);
  if (has("pair")) return load_swaps(arguments);
  if (!arguments.targets.empty()) return load_beside_target(arguments);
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

ExitCode run_judge(Arguments arguments) {
  constexpr double default_seconds = 60;
  constexpr std::array<std::string_view, 4> headings{"ok", "wrong answer", "wrong output format",
                                                     "FAIL"};
  arguments.time_limit = arguments.time_limit.value_or(default_seconds);
  RunMonitor monitor(arguments);
  monitor.guard({"stopped before a verdict", [](std::size_t) { return ""; }, 1});
  const auto rule_on = [&](auto loaded) {
    if (arguments.from_one) count_from_one(loaded.puzzle);
    const auto expected =
        arguments.expected ? std::optional(Input::file(*arguments.expected)) : std::nullopt;
    const Judgement judgement =
        judge(loaded.puzzle, Input::file(arguments.plan), expected, monitor.start_work());
    monitor.finish();
    // A judging system shows the first line.
    print_aside(std::string(headings.at(static_cast<std::size_t>(judgement.ruling))) + " " +
                printable(spell_options(judgement.reason, as_flag)) + "\n");
    return static_cast<ExitCode>(judgement.ruling);
  };
  return std::visit(rule_on, load_test(arguments));
}

}  // namespace fewest::cli
