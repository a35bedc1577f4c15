// Swaps and flips of lines: by classes where the rules allow, and else ending by ending.

#include "core/grid_data.hpp"
#include "rules/named_target.hpp"
#include "solve/isomorphism/point_swaps.hpp"
#include "solve/placement/searches.hpp"
#include "tools/count/counts.hpp"
#include "tools/count/packings.hpp"

namespace fewest::count {
namespace {

/// Cells that are not the commonest value. Building graphs of more would hold up a stop.
constexpr std::uint64_t most_arcs = std::uint64_t{1} << 23;

void add_cycles_of(math::Permutation to, Parts& parts) {
  for (Point first = 0; first < to.size(); ++first) {
    std::size_t length = 1;
    for (; to[first] != first; ++length) std::swap(to[first], to[to[first]]);
    parts.add_cycles(length, 1);
  }
}

/// Calls `visit` with a board that has just that goal.
void for_each_goal(const SwapTask& task, const std::function<void(const Board&)>& visit) {
  Board board = board_of(task.source, task.target, task.flip);
  for (DenseCells& goal : std::exchange(board.goals, {})) {
    board.goals = {std::move(goal)};
    visit(board);
  }
}

/// The rows and then the columns, in the target's classes.
Positions positions_of(const SwapTask& task, const Matched& matched) {
  const auto& [in_source, in_target] = matched.classes;
  Positions positions{in_target.sizes.size(), {}, {}};
  if (task.flip) positions.flipped.resize(positions.classes);
  for (std::size_t axis = 0; axis < task.axes(); ++axis) {
    const auto [first, copies] = point_ranges(task)[axis];
    for (std::size_t point = first; point < first + task.lines(axis) * copies; point += copies) {
      const Point wanted = in_target.class_of[point];
      positions.have.push_back(matched.relabelling.images[in_source.class_of[point]]);
      positions.want.push_back(wanted);
      if (!task.flip) continue;
      positions.flipped[wanted] = in_target.class_of[point + copies - 1];
      positions.flipped[positions.flipped[wanted]] = wanted;
    }
  }
  return positions;
}

class LineCount {
 public:
  LineCount(const SwapCount& request, Effort& effort) : request_(request), effort_(effort) {}

  Tally run() {
    // Without these, two targets share no ending unless they are the same grid.
    const bool may_overlap = request_.tasks.size() > 1 &&
                             (request_.tasks[0].flip || request_.tasks[0].rules.match_labels);
    const bool has_classes =
        request_.by_classes && !may_overlap &&
        none_of(request_.tasks, [](const SwapTask& task) { return has_wild_cells(task.target); });
    for (const SwapTask& task : request_.tasks)
      if (has_classes && !task.flip)
        add_plain_classes(task);
      else if (has_classes && !task.rules.adjacent && task.rules.only != Only::flips &&
               !request_.take)
        add_signed_classes(task);
      else
        add_by_search(task);
    return sum_;
  }

 private:
  /// Whether no other target has had the goal, or the ending, that `key()` stands for. Symmetric
  /// moves and others never end alike, since the others would need twice as many.
  template <class Key>
  bool is_new(const SwapTask& task, Key key) {
    if (request_.tasks.size() == 1) return true;
    const auto [entry, is_first] = seen_.insert(key() + (task.rules.symmetric ? 's' : 'n'));
    if (is_first) effort_.remember(entry->size());
    return is_first;
  }

  void list(const SwapTask& task, const Placement& placement) const {
    request_.take(
        plan_for(placement, {}, task.rules, effort_.control()).moves.value_or(std::vector<Swap>()));
  }

  /// Empty if the graphs are not alike.
  std::optional<Matched> matched(GraphPair graphs) const {
    effort_.go_on();
    std::array signatures{signatures_of(graphs[0]), signatures_of(graphs[1])};
    effort_.go_on();
    auto found = match_classes(std::move(graphs), std::move(signatures), 1, effort_.control());
    effort_.require(!std::holds_alternative<RelabellingStopped>(found));
    auto* classes = std::get_if<Matched>(&found);
    return classes ? std::optional(std::move(*classes)) : std::nullopt;
  }

  void add_plain_classes(const SwapTask& task) {
    const Cells& source = cells_of(task.source);
    const std::vector<std::uint64_t> counts = source.counts();
    const auto background = static_cast<Symbol>(std::ranges::max_element(counts) - counts.begin());
    effort_.require(source.area() - counts[background] <= most_arcs);
    const Grid target = grid_of(task.target, source.rows, source.columns);
    for (const std::vector<Symbol>& symbols : readings_of(task.target, cells_of(target), source)) {
      effort_.go_on();
      GraphPair graphs{grid_graph_of(source, math::identity(counts.size()), background, task.rules),
                       grid_graph_of(cells_of(target), symbols, background, task.rules)};
      const GridGraph& goal = graphs[1];
      if (!is_new(task, [&] {
            return key_of(goal.kinds) + key_of(goal.sides[0].starts) + key_of(goal.sides[0].arcs);
          }))
        continue;
      hold_still(task, graphs);
      if (task.rules.match_labels)
        tell_apart_by_labels(task.source, target, point_ranges(task), graphs);
      if (auto found = matched(std::move(graphs))) add_classes(task, std::move(*found));
    }
  }

  /// A line that cannot move is a kind of its own.
  static void hold_still(const SwapTask& task, GraphPair& graphs) {
    for (std::size_t axis = 0; axis < 2; ++axis)
      for (std::size_t line = 0; task.is_held(axis) && line < task.lines(axis); ++line)
        for (GridGraph& graph : graphs)
          graph.kinds[point_ranges(task)[axis].first + line] = static_cast<Point>(2 + line);
  }

  void add_signed_classes(const SwapTask& task) {
    for_each_goal(task, [&](const Board& board) {
      if (auto found = matched(signed_graphs(task, board, false)))
        add_classes(task, std::move(*found));
    });
  }

  void add_classes(const SwapTask& task, Matched found) {
    const auto take = [&](const math::Permutation& to) {
      Placement placement = unmoved(task);
      for (std::size_t axis = 0; axis < 2; ++axis) {
        const auto first = static_cast<Point>(point_ranges(task)[axis].first);
        for (Point& place : placement[axis].to) place = to[first + place] - first;
      }
      list(task, placement);
    };
    sum_ += count_by_classes({positions_of(task, found), std::move(found.relabelling.generators),
                              found.relabelling.log_order},
                             task.rules.adjacent, request_.moves, effort_,
                             request_.take ? TakePermutation(take) : nullptr);
  }

  void add_by_search(const SwapTask& task) {
    effort_.require(is_searchable(task));
    for_each_goal(task, [&](const Board& board) {
      MayGo may_go;
      if (task.rules.only == Only::flips) {
        may_go = [](std::size_t, std::size_t line, std::size_t place, bool) {
          return line == place;
        };
      } else if (task.flip && !has_wild_cells(task.target)) {
        const auto found = matched(signed_graphs(task, board));
        if (!found) return;
        may_go = within_orbits(task, *found);
      }
      effort_.require(for_each_placement(task, board, may_go, request_.moves, effort_.control(),
                                         [&](const Placement& end) { add_ending(task, end); }));
    });
  }

  void add_ending(const SwapTask& task, const Placement& placement) {
    const auto axes = std::span(placement).first(task.axes());
    if (!is_new(task, [&] {
          std::string key;
          for (const AxisPlacement& axis : axes) key += key_of(axis.to) + key_of(axis.flipped);
          return key;
        }))
      return;
    if (request_.take) return list(task, placement);
    Parts parts;
    for (const AxisPlacement& axis : axes) {
      parts.add_single_moves(static_cast<std::size_t>(std::ranges::count(axis.flipped, 1)));
      if (task.rules.adjacent)
        words_.add(axis.to, parts);
      else
        add_cycles_of(axis.to, parts);
    }
    sum_ += std::move(parts).total(effort_);
  }

  const SwapCount& request_;
  Effort& effort_;
  ReducedWords words_{effort_};
  std::unordered_set<std::string> seen_;
  Tally sum_;
};

}  // namespace

Tally count_line_moves(const SwapCount& request, Effort& effort) {
  return LineCount(request, effort).run();
}

}  // namespace fewest::count
