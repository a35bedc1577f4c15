// Swaps of cells: by classes where any two may be exchanged, and else by a walk.

#include "rules/comparison.hpp"
#include "solve/named/shapes.hpp"
#include "tools/count/counts.hpp"
#include "tools/count/packings.hpp"

namespace fewest::count {
namespace {

class CellGame final : public Game {
 public:
  CellGame(Board board, CellMoves allowed, Effort& effort)
      : board_(std::move(board)),
        allowed_(std::move(allowed)),
        pairs_(all_pairs(allowed_, board_.rows, board_.columns)),
        effort_(effort),
        came_from_(math::identity(board_.cells.size())) {}

  [[nodiscard]] std::string state() const override { return key_of(came_from_); }
  [[nodiscard]] const std::vector<Swap>& plan() const { return plan_; }

  void try_moves(std::size_t left, const std::function<void()>& visit) override {
    const std::vector<Swap>& moves = best_moves(left);
    const std::vector<Swap>* before = std::exchange(last_choice_, &moves);
    for (const Swap& move : moves) {
      exchange(move);
      plan_.push_back(move);
      visit();
      plan_.pop_back();
      exchange(move);
    }
    last_choice_ = before;
  }

 private:
  void exchange(const Swap& move) {
    std::swap(board_.cells[move.i], board_.cells[move.j]);
    std::swap(came_from_[move.i], came_from_[move.j]);
  }

  /// These depend only on what the cells hold, which many states share.
  const std::vector<Swap>& best_moves(std::size_t left) {
    const auto [entry, is_new] = best_moves_.try_emplace(key_of(board_.cells));
    std::vector<Swap>& moves = entry->second;
    if (!is_new) return moves;
    const std::size_t cells = board_.cells.size();
    const auto consider = [&](const Swap& move) {
      if (board_.cells[move.i] == board_.cells[move.j] || was_ruled_out(move)) return;
      exchange(move);
      if (can_finish(left)) moves.push_back(move);
      exchange(move);
    };
    for (const auto& [a, b] : pairs_) consider({Lines::cells, a, b});
    effort_.remember(cells * sizeof(Symbol) + moves.size() * sizeof(Swap));
    return moves;
  }

  /// A move that shares no cell with the last could as well have come before it.
  [[nodiscard]] bool was_ruled_out(const Swap& move) const {
    if (plan_.empty()) return false;
    const Swap& last = plan_.back();
    return move.i != last.i && move.i != last.j && move.j != last.i && move.j != last.j &&
           !std::ranges::binary_search(*last_choice_, std::pair(move.i, move.j), {},
                                       [](const Swap& own) { return std::pair(own.i, own.j); });
  }

  bool can_finish(std::size_t left) {
    const auto [entry, is_new] = least_moves_.try_emplace(key_of(board_.cells));
    if (is_new) {
      effort_.remember(entry->first.size());
      const Finding<Swap> found = solve_cell_swaps(board_, allowed_, effort_.control());
      effort_.require(found.is_proven());
      entry->second = found.bound.moves;
    }
    return entry->second <= left;
  }

  Board board_;
  CellMoves allowed_;
  std::vector<std::array<std::uint32_t, 2>> pairs_;
  Effort& effort_;
  math::Permutation came_from_;
  std::vector<Swap> plan_;
  /// The best moves of the state before the last move, in rising order.
  const std::vector<Swap>* last_choice_ = nullptr;
  std::unordered_map<std::string, std::vector<Swap>> best_moves_;
  std::unordered_map<std::string, std::size_t> least_moves_;
};

/// With the goals of every target, each once. Those that can be reached have only the source's
/// symbols, which all boards number alike.
Board with_all_goals(const std::vector<SwapTask>& tasks) {
  std::vector<DenseCells> goals;
  Board board;
  for (const SwapTask& task : tasks) {
    board = board_of(task.source, task.target, {});
    for (DenseCells& goal : board.goals)
      if (std::ranges::find(goals, goal) == goals.end()) goals.push_back(std::move(goal));
  }
  board.goals = std::move(goals);
  return board;
}

DenseCells sorted(DenseCells cells) {
  std::ranges::sort(cells);
  return cells;
}

}  // namespace

Tally count_cell_swaps(const SwapCount& request, Effort& effort) {
  const SwapTask& task = request.tasks[0];
  effort.require(limits::product(task.lines(0), task.lines(1)) <= most_moves);
  const Board board = with_all_goals(request.tasks);
  const bool is_wild =
      any_of(request.tasks, [](const SwapTask& own) { return has_wild_cells(own.target); });
  // Goals with wild cells can share endings.
  if (task.rules.adjacent || task.rules.along || task.rules.fixed || !request.by_classes ||
      (is_wild && (request.take || board.goals.size() > 1))) {
    constexpr std::size_t most_free_cells = 4096;
    effort.require(task.rules.adjacent || task.rules.along ||
                   board.cells.size() <= most_free_cells);
    CellGame game(board, cell_moves_of(task.source, task.rules), effort);
    return walk(game, request.moves, effort, [&] {
      if (request.take) request.take(game.plan());
    });
  }
  const auto take = [&](math::Permutation to) {
    std::vector<Swap> plan;
    append_swaps(std::move(to), Lines::cells, plan);
    request.take(std::move(plan));
  };
  static_assert(Board::wild == Positions::anything);
  Tally sum;
  for (const DenseCells& goal : board.goals)
    if (is_wild || sorted(goal) == sorted(board.cells))
      sum += count_by_classes({{board.flipped.size(), board.cells, goal}}, false, request.moves,
                              effort, request.take ? TakePermutation(take) : nullptr);
  return sum;
}

}  // namespace fewest::count
