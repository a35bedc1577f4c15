#include "tools/contest/kit_problem.hpp"

#include <fewest/show.hpp>
#include <fewest/solve.hpp>

#include "core/grid_data.hpp"
#include "core/written_form.hpp"
#include "rules/move_rule.hpp"
#include "rules/named_target.hpp"
#include "tools/contest/kit/greedy_folds.hpp"
#include "tools/contest/kit/greedy_swaps.hpp"

namespace fewest {
namespace {

std::string as_word(std::string_view cell) {
  if (!cell.empty() && cell.find_first_of(" \t\n\v\f\r,;\"") == nowhere) return std::string(cell);
  return in_double_quotes(cell);
}

template <class Kind>
GreedyCounts counts_of_both(const Kind& puzzle) {
  const contest::Problem problem(kit_rules(puzzle));
  const KitGame<Kind> game(problem, kit_input(puzzle));
  const auto length = [](const auto& plan) {
    return plan ? std::optional(plan->size()) : std::nullopt;
  };
  return {length(contest::greedy_in_order(game)), length(contest::greedy_by_gain(game))};
}

}  // namespace

/// Every test has the same form, whatever its size and values, so that one program reads them all.
std::string kit_input(const SwapPuzzle& puzzle) {
  const Grid& source = puzzle.source;
  const auto* target = puzzle.targets.at(0).grid();
  if (!target) return to_table(source, order_after(source, {}));
  std::string text = fmt::format("{} {}\n", source.rows(), source.columns());
  for (const Grid* grid : {&source, target})
    for (std::size_t row = 0; row < grid->rows(); ++row)
      for (std::size_t column = 0; column < grid->columns(); ++column)
        text.append(as_word(grid->cell(row, column)))
            .push_back(column + 1 < grid->columns() ? ' ' : '\n');
  return text;
}

/// A sheet of one column has empty strings, which only braces can show.
std::string kit_input(const FoldPuzzle& puzzle) {
  std::string numbers;
  for (const std::vector<std::size_t>& row : puzzle.order)
    for (std::size_t column = 0; column < row.size(); ++column)
      numbers += fmt::format("{}{}", row[column], column + 1 < row.size() ? ' ' : '\n');
  if (!numbers.empty()) return numbers;
  const std::vector<std::string> creases = puzzle.sheet.creases();
  return puzzle.sheet.columns() == 1 ? "{\"" + joined(creases, "\",\"") + "\"}\n"
                                     : joined(creases, "\n") + "\n";
}

std::string test_input(const Puzzle& puzzle) {
  const auto* swaps = std::get_if<SwapPuzzle>(&puzzle);
  if (!swaps) return kit_input(std::get<FoldPuzzle>(puzzle));
  for (const Grid* grid : {&swaps->source, swaps->targets.at(0).grid()})
    for (Symbol symbol = 0; grid && symbol < cells_of(*grid).values.size(); ++symbol)
      // Only JSON can hold such a cell.
      if (const std::string_view cell = cells_of(*grid).text(symbol); printable(cell) != cell)
        return to_json(*swaps) + "\n";
  return kit_input(*swaps);
}

std::string kit_rules(const SwapPuzzle& puzzle) {
  const Target& target = puzzle.targets.at(0);
  const AllowedMoves allowed = allowed_moves(rules_towards(target, puzzle.rules));
  std::string text = fmt::format("goal {}\nmoves ", target.grid() ? "grid" : target.name());
  for (const Lines lines : allowed.lines) text += std::to_string(static_cast<int>(lines) + 1);
  text += allowed.neighbours_only ? "\nneighbours only\n" : "\n";
  if (target.grid() && puzzle.rules.wild) {
    const Cells& cells = cells_of(*target.grid());
    const auto wild = symbol_written_as(cells, *puzzle.rules.wild);
    text += fmt::format("wild {}\n", as_word(wild ? cells.text(*wild) : *puzzle.rules.wild));
  }
  return text;
}

std::string kit_rules(const FoldPuzzle& puzzle) {
  return fmt::format("goal {}\nlayers {}\n", puzzle.order.empty() ? "creases" : "numbers",
                     puzzle.layers == Layers::some ? "some" : "all");
}

GreedyCounts greedy_counts(const SwapPuzzle& puzzle) { return counts_of_both(puzzle); }

GreedyCounts greedy_counts(const FoldPuzzle& puzzle) { return counts_of_both(puzzle); }

}  // namespace fewest
