#include "tools/contest/greedy.hpp"

#include <fewest/solve.hpp>

#include "core/sheet_data.hpp"
#include "rules/board.hpp"
#include "rules/comparison.hpp"
#include "rules/move_rule.hpp"
#include "rules/named_target.hpp"

namespace fewest {
namespace {

std::vector<Swap> every_move(const SwapRules& rules, const Board& board) {
  const AllowedMoves allowed = allowed_moves(rules);
  std::vector<Swap> moves;
  for (const Lines lines : allowed.lines) {
    const bool of_columns = lines == Lines::columns || lines == Lines::column_flip;
    const std::size_t width = of_columns || lines == Lines::cells ? board.columns : board.rows;
    const std::size_t places = lines == Lines::cells ? board.cells.size() : width;
    for (std::size_t i = 0; i < places; ++i) {
      if (is_flip(lines)) moves.push_back({lines, i, i});
      for (std::size_t j = i + 1; j < places && !is_flip(lines); ++j)
        if (!allowed.neighbours_only || j == i + width || (j == i + 1 && j % width != 0))
          moves.push_back({lines, i, j});
    }
  }
  return moves;
}

/// Making it twice undoes it.
void play_on(Board& board, const Swap& move) {
  const auto along = [&](std::size_t count, std::size_t step, std::size_t line_step) {
    for (std::size_t k = 0; k < count; ++k) {
      Symbol& cell = board.cells[move.i * line_step + k * step];
      if (is_flip(move.lines)) cell = board.flipped[cell];
      std::swap(cell, board.cells[move.j * line_step + k * step]);
    }
  };
  const Lines lines = move.lines;
  if (lines == Lines::cells) along(1, 0, 1);
  if (lines == Lines::rows || lines == Lines::row_flip || lines == Lines::both)
    along(board.columns, 1, board.columns);
  if (lines == Lines::columns || lines == Lines::column_flip || lines == Lines::both)
    along(board.rows, board.columns, 1);
}

/// The cells that are right, and those before the first wrong one, by the goal that suits best.
struct Standing {
  std::size_t right = 0;
  std::size_t leading = 0;
};

Standing standing_of(const Board& board) {
  Standing best;
  for (const DenseCells& goal : board.goals) {
    std::size_t right = 0;
    for (std::size_t place = 0; place < goal.size(); ++place) {
      right += Board::matches(board.cells[place], goal[place]) ? 1 : 0;
      if (right > place) best.leading = std::max(best.leading, right);
    }
    best.right = std::max(best.right, right);
  }
  return best;
}

/// Takes the first move of those that `worth` rates highest, while that is above 0.
template <class Worth>
std::optional<std::size_t> greedy_swaps(Board board, const std::vector<Swap>& moves, Worth worth) {
  std::size_t made = 0;
  for (Standing now = standing_of(board); now.right < board.cells.size();
       now = standing_of(board)) {
    const Swap* best = nullptr;
    std::size_t most = 0;
    for (const Swap& move : moves) {
      play_on(board, move);
      if (const std::size_t rating = worth(now, standing_of(board)); rating > most)
        std::tie(best, most) = std::pair(&move, rating);
      play_on(board, move);
    }
    if (!best) return std::nullopt;
    play_on(board, *best);
    ++made;
  }
  return made;
}

/// Mends the first wrong cell, if it can without spoiling as many as it mends.
std::size_t worth_in_order(Standing now, Standing then) {
  if (then.leading <= now.leading) return 0;
  return then.right > now.right ? 2 : 1;
}

std::size_t worth_by_gain(Standing now, Standing then) {
  return then.right - std::min(then.right, now.right);
}

/// The folds that move the shorter side of paper that spans `lying`, those that halve it first.
std::vector<Fold> folds_by_gain(const std::array<Span, 2>& lying) {
  std::vector<std::pair<std::size_t, Fold>> folds;
  for (const Axis axis : both_axes)
    for (std::size_t line = lying[axis].low + 1; line < lying[axis].high; ++line) {
      const std::size_t before = line - lying[axis].low;
      const std::size_t after = lying[axis].high - line;
      const auto side = static_cast<Side>((axis == vertical ? 0 : 2) + (before <= after ? 0 : 1));
      for (const Direction direction : {Direction::up, Direction::down})
        folds.push_back({std::min(before, after) * lying[other(axis)].size(),
                         {side, direction, static_cast<std::int64_t>(line)}});
    }
  std::ranges::stable_sort(folds, std::greater(), &std::pair<std::size_t, Fold>::first);
  std::vector<Fold> sorted;
  for (auto& [gain, fold] : folds) sorted.push_back(std::move(fold));
  return sorted;
}

}  // namespace

GreedyCounts greedy_counts(const SwapPuzzle& puzzle) {
  const Target target = as_compared(puzzle).targets.at(0);
  const SwapRules rules = rules_towards(target, puzzle.rules);
  const Board board = board_of(
      puzzle.source, target,
      rules.allows_flips() ? std::optional(flip_between(puzzle.source, target)) : std::nullopt);
  const std::vector<Swap> moves = every_move(rules, board);
  // In order, the first cell settles which way round a chessboard lies.
  Board settled = board;
  if (settled.goals.size() > 1)
    std::erase_if(settled.goals, [&](const DenseCells& goal) { return goal[0] != board.cells[0]; });
  return {greedy_swaps(settled, moves, worth_in_order), greedy_swaps(board, moves, worth_by_gain)};
}

GreedyCounts greedy_counts(const FoldPuzzle& puzzle) {
  std::array<Span, 2> lying{{{0, puzzle.sheet.columns()}, {0, puzzle.sheet.rows()}}};
  std::vector<Fold> made;
  const auto can_be_made = [&](const Fold& fold) {
    made.push_back(fold);
    if (check(puzzle, made).bad_move) made.pop_back();
    return !made.empty() && made.back() == fold;
  };
  while (std::ranges::any_of(folds_by_gain(lying), can_be_made)) {
    const Fold& fold = made.back();
    Span& span = lying[axis_of(fold.side)];
    (fold.side == Side::left || fold.side == Side::top ? span.low : span.high) =
        static_cast<std::size_t>(*fold.line);
  }
  return {check(puzzle, made).works ? std::optional(made.size()) : std::nullopt};
}

}  // namespace fewest
