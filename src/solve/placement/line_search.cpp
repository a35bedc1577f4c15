// Branch and bound: place the line with fewest choices, strike out what that rules out, and bound
// each axis by an assignment. Passes that look for a better plan take turns with passes that raise
// the bound. Turns are measured in work, not time, so the plan is always the same.
#include "solve/explain/reasons.hpp"
#include "solve/placement/axis_bound.hpp"
#include "solve/placement/searches.hpp"

namespace fewest {
namespace {

/// The most lines on an axis that moves.
std::size_t lines_to_place(const SwapTask& task) {
  return std::max(task.moves(0) ? task.lines(0) : 0, task.moves(1) ? task.lines(1) : 0);
}

std::variant<Placement, Impossible> matched_axes(const SwapTask& task, const Domains& domains) {
  Placement placement = unmoved(task);
  for (const std::size_t axis : domains.axes()) {
    auto found = match_lines(domains, axis);
    if (const auto* crowd = std::get_if<CrowdedLines>(&found))
      return too_few_places(task, axis, crowd->lines, crowd->lines.size() - 1);
    placement[axis].to = std::get<math::Permutation>(std::move(found));
  }
  return placement;
}

class LineSearch {
 public:
  LineSearch(const SwapTask& task, const Board& board, const HeadStart& start,
             const Control& control)
      : task_(task),
        adjacent_(task.rules.adjacent),
        control_(control),
        domains_(task, board, start.may_go),
        bound_(start.bound) {
    if (start.plan) offer(*start.plan);
  }

  Finding<Swap> run() {
    auto matched = matched_axes(task_, domains_);
    if (auto* why = std::get_if<Impossible>(&matched)) return Finding<Swap>::none(std::move(*why));
    if (domains_.axes().size() == 1 && !task_.rules.symmetric) {
      Placement& placement = std::get<Placement>(matched);
      const std::size_t axis = domains_.axes()[0];
      if (auto to = adjacent_ && !task_.flip ? down_a_staircase(domains_, axis) : std::nullopt) {
        placement[axis].to = std::move(*to);
        best_ = placement;
        return shortest_plan(placement, Bound::Kind::staircase, task_.rules, control_);
      }
      bound_ = std::max(bound_, line_by_line_bound(axis));
      placement[axis] = polished(domains_, axis, placement[axis].to, adjacent_, stop_);
      offer(placement);
      if (!adjacent_ && !is_over()) {
        raise_bound(pack_short_cycles(domains_, axis, placement[axis].to, stop_));
        placement[axis] = polished(domains_, axis, placement[axis].to, adjacent_, stop_);
        offer(placement);
      }
    }
    if (adjacent_ && !is_over()) domains_.keep_twins_in_order();
    constexpr std::uint64_t first_turn = 100'000;
    for (std::uint64_t turn = first_turn; !is_over(); turn *= 4) take_turns(turn);
    if (bound_ == none) return Finding<Swap>::none(no_placement(task_));
    const Bound bound{bound_, Bound::Kind::line_search};
    return best_ ? plan_for(*best_, bound, task_.rules, control_) : Finding<Swap>{{}, bound};
  }

  [[nodiscard]] const std::optional<Placement>& best() const { return best_; }

  bool visit_all(std::size_t moves, const std::function<void(const Placement&)>& visit) {
    visit_ = visit;
    if (adjacent_) domains_.keep_twins_in_order();
    limit_ = moves;
    work_left_ = std::numeric_limits<std::uint64_t>::max();
    search(0);
    return !is_stopped_;
  }

 private:
  static constexpr std::size_t none = std::numeric_limits<std::size_t>::max();

  struct Choice {
    std::int64_t sixths;
    std::size_t place;
    std::size_t sign;
    friend auto operator<=>(const Choice&, const Choice&) = default;
  };

  [[nodiscard]] bool is_over() const {
    return bound_ >= length_ || bound_ > task_.most_moves.value_or(bound_) ||
           (best_ && control_.any()) || is_stopped_;
  }

  /// For when there is no time for an assignment: each line takes its nearest place.
  [[nodiscard]] std::size_t line_by_line_bound(std::size_t axis) const {
    std::size_t halves = 0;
    for (std::size_t line = 0; line < domains_.lines(axis); ++line) {
      std::size_t least = none;
      domains_.for_each_choice(axis, line, [&](std::size_t place, std::size_t sign) {
        const std::size_t distance = std::max(line, place) - std::min(line, place);
        least = std::min(least, (adjacent_ || distance == 0 ? distance : 1) + 2 * sign);
      });
      halves += least;
    }
    return (halves + 1) / 2;
  }

  void take_turns(std::uint64_t work) {
    for (const bool is_raising : {false, true}) {
      work_left_ = work;
      while (!is_over() && work_left_ > 0) {
        limit_ = is_raising ? bound_ : std::min(length_ - 1, task_.most_moves.value_or(none));
        least_cut_off_ = none;
        search(0);
        if (work_left_ > 0) raise_bound(least_cut_off_);
      }
    }
  }

  void raise_bound(std::size_t moves) {
    bound_ = std::max(bound_, std::min(moves, length_));
    if (bound_ != none)
      control_.report(bound_, best_ ? std::optional(length_) : std::nullopt,
                      [&] { return plan_for(*best_, {}, task_.rules, control_).moves; });
  }

  void offer(const Placement& placement) {
    const std::size_t length = moves_for(placement, task_.rules);
    if (length >= length_) return;
    best_ = placement;
    length_ = length;
    raise_bound(0);
    if (is_over()) work_left_ = 0;
  }

  /// A pass that is done in full leaves only plans that were cut off here, so the least of those is
  /// a bound.
  bool cuts_off(std::size_t moves) {
    if (moves <= limit_ && moves < length_) return false;
    least_cut_off_ = std::min(least_cut_off_, moves);
    return true;
  }

  void spend(std::uint64_t work) {
    work_left_ -= std::min(work_left_, work);
    constexpr std::uint64_t work_between_stops = 20'000;
    if ((unasked_work_ += work) < work_between_stops) return;
    unasked_work_ = 0;
    if (control_.stopped()) is_stopped_ = true, work_left_ = 0;
  }

  /// Places an open line that has one choice, or gives it its look if all its choices share one.
  bool settle(std::size_t axis, std::size_t line, std::size_t choices) {
    if (choices > 1 && (!domains_.needs_looks() || domains_.has_look(axis, line))) return false;
    std::optional<Choice> first;
    bool are_alike = true;
    domains_.for_each_choice(axis, line, [&](std::size_t place, std::size_t sign) {
      are_alike = are_alike && (!first || look(axis, *first) == domains_.look(axis, place, sign));
      first = first.value_or(Choice{0, place, sign});
    });
    if (!are_alike) return false;
    take(axis, line, first.value(), choices > 1);
    spend(domains_.lines(1 - axis));
    return true;
  }

  [[nodiscard]] Point look(std::size_t axis, const Choice& choice) const {
    return domains_.look(axis, choice.place, choice.sign);
  }

  void take(std::size_t axis, std::size_t line, const Choice& choice, bool only_its_look) {
    if (only_its_look)
      domains_.give_look(axis, line, choice.place, choice.sign);
    else
      domains_.place(axis, line, choice.place, choice.sign);
  }

  /// False if a line has no choice left.
  bool settle_forced_lines() {
    for (bool has_settled = true; std::exchange(has_settled, false) && work_left_ > 0;)
      for (const std::size_t axis : domains_.axes())
        for (std::size_t line = 0; line < domains_.lines(axis) && work_left_ > 0; ++line) {
          if (domains_.placement()[axis].to[line] != Domains::open) continue;
          const std::size_t choices = domains_.choices(axis, line);
          if (choices == 0) return false;
          has_settled = settle(axis, line, choices) || has_settled;
        }
    return work_left_ > 0;
  }

  /// Empty if the lines have no places, or on a stop.
  std::optional<std::size_t> least_moves() {
    std::size_t moves = 0;
    for (const std::size_t axis : domains_.axes()) {
      const auto result = bounds_[axis].work_out(domains_, axis, adjacent_, stop_);
      if (result == math::Assignment::Result::stopped) is_stopped_ = true, work_left_ = 0;
      spend(std::uint64_t{domains_.lines(axis)} * (bounds_[axis].open_lines().size() + 1));
      if (result != math::Assignment::Result::solved) return std::nullopt;
      moves += bounds_[axis].moves();
    }
    return moves;
  }

  /// Once open lines no longer bear on each other, their assignments are a plan.
  void offer_the_assignment() {
    std::vector<std::size_t> open = domains_.axes();
    std::erase_if(open, [&](std::size_t axis) { return bounds_[axis].open_lines().empty(); });
    if (visit_ && open.empty()) visit_(domains_.placement());
    if (visit_ || domains_.needs_looks() || (task_.rules.symmetric && !open.empty())) return;
    Placement placement = domains_.placement();
    for (const std::size_t axis : open)
      placement[axis] =
          polished(domains_, axis, bounds_[axis].completed(placement[axis].to), adjacent_, stop_);
    offer(placement);
  }

  /// The choices of one open line that can still lead to a plan of use; the others are struck out.
  void weigh_choices(std::size_t axis, std::size_t index, std::size_t moves,
                     std::vector<Choice>& choices) {
    const AxisBound& bound = bounds_[axis];
    const std::size_t line = bound.open_lines()[index];
    choices.clear();
    domains_.for_each_choice(axis, line, [&](std::size_t place, std::size_t sign) {
      choices.push_back(
          {bound.sixths_with(index, place, sign == 1 && domains_.allows(axis, line, place, 0)),
           place, sign});
    });
    std::erase_if(choices, [&](const Choice& choice) {
      if (!cuts_off(moves - bound.moves() + AxisBound::in_moves(choice.sixths))) return false;
      domains_.strike(axis, line, choice.place, choice.sign);
      return true;
    });
  }

  /// Leaves the cheapest choice of each look.
  void keep_one_of_each_look(std::size_t axis, std::vector<Choice>& choices) const {
    std::ranges::sort(choices, {},
                      [&](const Choice& choice) { return std::pair(look(axis, choice), choice); });
    const auto repeats =
        std::ranges::unique(choices, {}, [&](const Choice& choice) { return look(axis, choice); });
    choices.erase(repeats.begin(), repeats.end());
  }

  /// Looks are settled before places, so that equal lines of the target are tried once.
  void branch(std::size_t moves, std::size_t depth) {
    const bool by_look = domains_.needs_looks();
    std::optional<std::pair<std::size_t, std::size_t>> chosen;
    std::vector<Choice> fewest;
    for (const std::size_t axis : domains_.axes())
      for (std::size_t index = 0; index < bounds_[axis].open_lines().size(); ++index) {
        const std::size_t line = bounds_[axis].open_lines()[index];
        weigh_choices(axis, index, moves, weighed_);
        if (by_look && domains_.has_look(axis, line)) continue;
        if (by_look) keep_one_of_each_look(axis, weighed_);
        if (chosen && weighed_.size() >= fewest.size()) continue;
        chosen = {axis, line};
        fewest = weighed_;
      }
    std::ranges::sort(fewest);
    for (const Choice& choice : fewest) {
      if (work_left_ == 0 || cuts_off(moves)) return;
      const Domains::Mark mark = domains_.mark();
      take(chosen->first, chosen->second, choice, by_look);
      search(depth + 1);
      domains_.undo_to(mark);
    }
  }

  void search(std::size_t depth) {
    const Domains::Mark mark = domains_.mark();
    if (const auto moves = settle_forced_lines() ? least_moves() : std::nullopt) {
      if (depth == 0) raise_bound(*moves);
      if (!cuts_off(*moves)) offer_the_assignment();
      if (work_left_ > 0 && !cuts_off(*moves)) branch(*moves, depth);
    }
    domains_.undo_to(mark);
  }

  const SwapTask& task_;
  bool adjacent_;
  const Control& control_;
  math::Stop stop_ = [this] { return control_.stopped(); };
  Domains domains_;
  std::array<AxisBound, 2> bounds_;
  std::vector<Choice> weighed_;
  /// Where this is set, whole placements go to it, and none is kept as the best.
  std::function<void(const Placement&)> visit_;

  std::optional<Placement> best_;
  std::size_t length_ = none;
  std::size_t bound_;
  /// Of the pass under way.
  std::size_t limit_ = 0;
  std::size_t least_cut_off_ = none;
  std::uint64_t work_left_ = 0;
  std::uint64_t unasked_work_ = 0;
  bool is_stopped_ = false;
};

}  // namespace

bool is_searchable(const SwapTask& task) {
  return lines_to_place(task) <= limits::searched_lines &&
         limits::product(task.lines(0), task.lines(1)) <= limits::written_out_cells;
}

Finding<Swap> search_lines(const SwapTask& task, const Board& board, const HeadStart& start,
                           const Control& control) {
  limits::require_at_most(lines_to_place(task), limits::searched_lines,
                          "lines to place in a pattern with wild cells");
  HeadStart ahead = start;
  // A plan that moves one axis is quick to find where there is one, and the search may miss it.
  for (const Only only : {Only::rows, Only::columns}) {
    if (ahead.plan || task.rules.symmetric || !task.swaps(0) || !task.swaps(1)) break;
    SwapTask one_axis = task;
    one_axis.rules.only = only;
    if (held_label_mismatch(one_axis, *task.target.grid())) continue;
    const Control quick = control.with(true, nullptr);
    LineSearch search(one_axis, board, {}, quick);
    search.run();
    ahead.plan = search.best();
  }
  return LineSearch(task, board, ahead, control).run();
}

bool for_each_placement(const SwapTask& task, const Board& board, const MayGo& may_go,
                        std::size_t moves, const Control& control,
                        const std::function<void(const Placement&)>& visit) {
  return LineSearch(task, board, {.may_go = may_go}, control).visit_all(moves, visit);
}

std::optional<Impossible> lines_without_places(const SwapTask& task, const Board& board) {
  auto matched = matched_axes(task, Domains(task, board, {}));
  auto* why = std::get_if<Impossible>(&matched);
  return why ? std::optional(std::move(*why)) : std::nullopt;
}

}  // namespace fewest
