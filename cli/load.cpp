#include "load.hpp"

#include <fmt/core.h>

#include <fewest/advice.hpp>
#include <fewest/error.hpp>

#include "core/text.hpp"
#include "files.hpp"
#include "output.hpp"

namespace fewest::cli {

namespace {

std::optional<std::vector<std::string>> items_in(const std::optional<std::string>& text) {
  if (!text) return std::nullopt;
  std::vector<std::string> items;
  for (std::size_t start = 0, end = 0; end != std::string::npos; start = end + 1) {
    end = text->find(',', start);
    items.push_back(text->substr(start, end - start));
  }
  return items;
}

Loaded<FoldPuzzle> open_sheet_for(const PanelNumbers& numbers) {
  if (numbers.empty())
    throw InputError("there is no sheet: give a file, --pages FILE or --order FILE");
  return {{Sheet::open(numbers.size(), numbers[0].size())},
          fmt::format("{} x {} panels, every crease open", numbers.size(), numbers[0].size())};
}

}  // namespace

Target load_target(const std::string& name,
                   const SwapRules& rules) {
  if (auto target = Target::named(name)) return std::move(*target);
  const SwapPuzzle read = read_swaps(Input::file(name), {.wild = rules.wild}).puzzle;
  if (!read.targets.empty())
    throw InputError("a target must be a grid, not a whole puzzle", {}, display_name(name));
  return read.source;
}

SwapRules rules_given(const Arguments& arguments) {
  SwapRules rules;
  for (const RuleDescription& rule : swap_rules())
    if (const auto given = arguments.settings.find(rule.name); given != arguments.settings.end())
      set_rule(rules, rule.name, given->second);
  return rules;
}

Loaded<SwapPuzzle> load_swaps(const Arguments& arguments) {
  std::vector<GridInput> targets;
  for (const std::string& name : arguments.targets)
    targets.push_back(Target::named(name) ? GridInput(name) : Input::file(name));
  Loaded<SwapPuzzle> loaded =
      read_swap_puzzle(Input::file(arguments.input), targets, arguments.settings);
  if (loaded.puzzle.targets.empty())
    throw InputError("there is no target: give --to " + joined(target_names(), ", --to ") +
                     ", --to FILE, or --pair if it follows the source");
  return loaded;
}

Loaded<FoldPuzzle> load_folds(const Arguments& arguments) {
  const auto numbers_in = [](const std::string& path) {
    return path.empty() ? PanelNumbers() : read_panel_numbers(Input::file(path));
  };
  ReadOptions options{.allowance = arguments.allowance};
  for (const auto& [name, value] : arguments.settings) set_option(options, name, value);
  const PanelNumbers pages = numbers_in(arguments.pages);
  const PanelNumbers order = numbers_in(arguments.order);
  Loaded<FoldPuzzle> loaded = arguments.input.empty()
                                  ? open_sheet_for(pages.empty() ? order : pages)
                                  : read_folds(Input::file(arguments.input), options);
  if (!pages.empty()) loaded.puzzle.pages = pages;
  if (!order.empty()) loaded.puzzle.order = order;
  if (arguments.from_one) count_from_one(loaded.puzzle);
  Sheet& sheet = loaded.puzzle.sheet;
  const auto apply = [&](const char* option, const std::optional<std::string>& text, auto changed) {
    try {
      if (text) sheet = changed(*text);
    } catch (const InputError& error) {
      throw InputError(error.cause(), option);
    }
  };
  try {
    if (arguments.widths || arguments.heights || arguments.allowance)
      sheet = sheet.with_sizes(
          {items_in(arguments.widths), items_in(arguments.heights), arguments.allowance});
  } catch (const InputError& error) {
    throw InputError(error.cause(), error.place().empty() ? "" : "--" + error.place());
  }
  apply("--cover", arguments.cover, [&](std::string_view text) {
    const std::size_t first = arguments.from_one ? 1 : 0;
    const auto row = parse_count(trimmed(text.substr(0, text.find(','))));
    const auto column = parse_count(trimmed(text.substr(text.find(',') + 1)));
    if (text.find(',') == std::string_view::npos || row < first || column < first)
      throw InputError(
          fmt::format("{} is not a row and a column, each from {}", in_quotes(text), first));
    set_cover(loaded.puzzle, *row - first, *column - first);
    return sheet;
  });
  if (!arguments.layers.empty())
    loaded.puzzle.layers = arguments.layers == "some" ? Layers::some : Layers::all;
  return loaded;
}

}  // namespace fewest::cli
