#include "core/wanted_stack.hpp"
#include "render/wording.hpp"
#include "rules/board.hpp"
#include "rules/comparison.hpp"
#include "rules/move_rule.hpp"
#include "rules/named_target.hpp"

namespace fewest {
namespace {

/// Completes "In one move you ..."; empty where nothing swaps.
std::string swapping_in_words(const AllowedMoves& moves) {
  const std::string_view near = moves.neighbours_only ? " that are next to each other" : "";
  if (moves.has(Lines::cells))
    return moves.neighbours_only ? "swap two squares that share a side" : "swap any two squares";
  if (moves.has(Lines::both))
    return fmt::format("swap two rows{}, and also the two columns with the same numbers", near);
  std::vector<std::string> lines;
  if (moves.has(Lines::rows)) lines.emplace_back("two whole rows");
  if (moves.has(Lines::columns)) lines.emplace_back("two whole columns");
  return lines.empty() ? "" : fmt::format("swap {}{}", joined(lines, " or "), near);
}

/// The same for flips, with a sentence that says what one does.
std::string flipping_in_words(const AllowedMoves& moves, const Grid& source, const Target& target) {
  std::vector<std::string> lines;
  if (moves.has(Lines::row_flip)) lines.emplace_back("one row");
  if (moves.has(Lines::column_flip)) lines.emplace_back("one column");
  if (lines.empty()) return "";
  const auto pair = flip_between(source, target).exchanged;
  return fmt::format("flip {}. In a flipped line, {}", joined(lines, " or "),
                     pair ? fmt::format("every “{0}” becomes “{1}” and every “{1}” becomes “{0}”",
                                        std::min((*pair)[0].text, (*pair)[1].text),
                                        std::max((*pair)[0].text, (*pair)[1].text))
                          : "every number changes its sign: 2 becomes -2, and -2 becomes 2");
}

}  // namespace

bool is_obvious(const Target& target) { return target.name() == "chessboard"; }

std::string rules_in_words(const SwapPuzzle& puzzle, std::size_t target) {
  const Target& goal = puzzle.targets.at(target);
  AllowedMoves moves = allowed_moves(rules_towards(goal, puzzle.rules));
  if (puzzle.source.rows() == 1 && moves.has(Lines::columns)) std::erase(moves.lines, Lines::rows);
  std::vector ways{swapping_in_words(moves), flipping_in_words(moves, puzzle.source, goal)};
  if (puzzle.rules.along) ways = {"swap two squares that the graph joins"};
  std::erase(ways, "");
  std::string words = "Turn the start into the goal.";
  if (puzzle.targets.size() > 1)
    words = "Turn the start into any one of the goals.";
  else if (is_obvious(goal))
    words = "Make a chessboard: no two squares that share a side may be the same.";
  else if (!size_fault_of(goal, puzzle.source.rows(), puzzle.source.columns()).empty())
    words = fmt::format("Make {}.", definition_of(goal)->goal);
  if (any_of(puzzle.targets, has_wild_cells))
    words += " Where the goal is striped, anything will do.";
  words += fmt::format(" In one move you {}.", joined(ways, ", or you "));
  if (puzzle.rules.fixed)
    words += fmt::format(" A square with “{}” never moves.", *puzzle.rules.fixed);
  if (puzzle.rules.match_labels)
    words += " Names move with their lines, and must also end up as in the goal.";
  return words;
}

std::string rules_in_words(const FoldPuzzle& puzzle) {
  std::string words = "Fold the sheet along every line until it is one pile. ";
  words += puzzle.layers == Layers::all
               ? "Each fold goes straight across, through all the layers at once."
               : "Each fold goes straight across, but it may take only some of the layers.";
  words += " Never unfold.";
  const WantedStack wanted = wanted_stack(puzzle);
  if (any_of(wanted, [](WantedLeaf one) { return one.leaf != 0 && one.page == 0; }))
    words +=
        " A number says where its panel must lie in the pile, face up or face down: 1 on top, then "
        "2, and so on.";
  if (any_of(wanted, [](WantedLeaf one) { return one.page != 0; }))
    words +=
        " Read the pile like a book, with a page on each side of each panel: p3 must be page 3.";
  if (!wanted.empty()) words += " You may turn the finished pile over.";
  return words;
}

}  // namespace fewest
