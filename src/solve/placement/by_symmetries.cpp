// Every placement that works is one relabelling followed by a symmetry of the target. Twins are
// paired in order, since uncrossing two equal lines always saves adjacent swaps, and the other
// symmetries are searched down their stabiliser chain. See docs/methods/rules.md.
#include "algo/partition.hpp"
#include "algo/stabiliser_chain.hpp"
#include "core/random.hpp"
#include "solve/explain/reasons.hpp"
#include "solve/placement/searches.hpp"

namespace fewest {
namespace {

std::vector<Point> orbits_of_classes(const Relabelling& relabelling) {
  math::Partition orbits(relabelling.images.size());
  for (const math::SparsePermutation& generator : relabelling.generators)
    for (const auto& [point, image] : generator) orbits.unite(point, image);
  std::vector<Point> orbit_of = math::identity(relabelling.images.size());
  for (Point& point : orbit_of) point = orbits.find(point);
  return orbit_of;
}

class SymmetrySearch {
 public:
  SymmetrySearch(const SwapTask& task, const Matched& matched, const Control& control)
      : task_(task),
        matched_(matched),
        classes_(matched.classes),
        generators_(matched.relabelling.generators),
        log_order_(matched.relabelling.log_order),
        control_(control),
        ranges_(point_ranges(task)),
        best_(matched.relabelling.images),
        length_(cost_of(best_)),
        bound_(generators_.empty() ? length_
                                   : least_within(best_, orbits_of_classes(matched.relabelling))) {}

  Finding<Swap> run() {
    if (!control_.any() && !is_settled()) improve();
    if (control_.any() || is_settled() || control_.stopped() || !is_searchable(task_))
      return plan_for(placement_of(best_), {bound_, Bound::Kind::every_symmetry}, task_.rules,
                      control_);
    const HeadStart start{placement_of(best_), bound_, within_orbits(task_, matched_)};
    return search_lines(task_, board_of(task_.source, task_.target, task_.flip), start, control_);
  }

 private:
  [[nodiscard]] std::size_t point(std::size_t axis, std::size_t line, bool flip = false) const {
    return ranges_[axis].first + line * ranges_[axis].copies + (flip && task_.flips(axis) ? 1 : 0);
  }
  [[nodiscard]] bool is_settled() const {
    return bound_ == length_ || bound_ > task_.most_moves.value_or(bound_);
  }

  [[nodiscard]] Placement placement_of(const math::Permutation& images) const {
    std::vector<Point> wanted = classes_[0].class_of;
    for (Point& own : wanted) own = images[own];
    const math::Permutation to = math::paired_in_order(wanted, classes_[1].class_of, images.size());
    Placement placement;
    for (std::size_t axis = 0; axis < task_.axes(); ++axis) {
      placement[axis] = AxisPlacement::unmoved(task_.lines(axis));
      for (std::size_t line = 0; line < task_.lines(axis); ++line) {
        const std::size_t image = to[point(axis, line)] - ranges_[axis].first;
        placement[axis].to[line] = static_cast<Point>(image / ranges_[axis].copies);
        placement[axis].flipped[line] = static_cast<std::uint8_t>(image % ranges_[axis].copies);
      }
    }
    return placement;
  }

  [[nodiscard]] std::size_t cost_of(const math::Permutation& images) const {
    return moves_for(placement_of(images), task_.rules);
  }

  /// A bound for `images` followed by any symmetry with these orbits: each line may take any place
  /// in its orbit, as if all were twins.
  [[nodiscard]] std::size_t least_within(const math::Permutation& images,
                                         const std::vector<Point>& orbit_of) const {
    std::size_t moves = 0;
    std::vector<bool> has_unflipped(images.size());
    for (std::size_t axis = 0; axis < task_.axes(); ++axis) {
      const auto orbit = [&](std::size_t grid, std::size_t line, bool flip) {
        const Point own = classes_[grid].class_of[point(axis, line, flip)];
        return orbit_of[grid == 0 ? images[own] : own];
      };
      const std::size_t lines = task_.lines(axis);
      std::array either_way{std::vector<Point>(lines), std::vector<Point>(lines)};
      for (std::size_t line = 0; line < lines; ++line) {
        has_unflipped[orbit(1, line, false)] = true;
        for (std::size_t grid = 0; grid < 2; ++grid)
          either_way[grid][line] = std::min(orbit(grid, line, false), orbit(grid, line, true));
      }
      std::size_t half_moves = 0;
      for (std::size_t line = 0; line < lines; ++line) {
        const bool must_flip = !has_unflipped[orbit(0, line, false)];
        moves += must_flip ? 1 : 0;
        half_moves += orbit(0, line, false) != orbit(1, line, must_flip) ? 1 : 0;
      }
      moves += task_.rules.adjacent
                   ? static_cast<std::size_t>(math::inversions_in(
                         math::paired_in_order(either_way[0], either_way[1], images.size())))
                   : (half_moves + 1) / 2;
    }
    return moves;
  }

  void report() const {
    control_.report(bound_, length_,
                    [&] { return plan_for(placement_of(best_), {}, task_.rules, control_).moves; });
  }

  bool offer(const math::Permutation& images, std::size_t length) {
    if (length >= length_) return false;
    best_ = images;
    length_ = length;
    report();
    return true;
  }

  void improve() {
    report();
    descend_by_generators();
    // The bound sees little of flips, so a large group is better left to the search over lines.
    constexpr long double most_walked_with_flips = 3e7;
    if (is_settled() || (task_.flip && log_order_ > std::log(most_walked_with_flips))) return;
    const auto chain = math::build_chain(best_.size(), generators_, log_order_,
                                         [&] { return control_.stopped(); });
    if (chain && walk(*chain, 0, math::Permutation(best_))) bound_ = useless_length();
  }

  void descend_by_generators() {
    math::Permutation step = math::identity(best_.size());
    for (std::size_t g = 0, failures = 0;
         failures < generators_.size() && !is_settled() && !control_.stopped();
         g = (g + 1) % generators_.size()) {
      for (const auto& [from, image] : generators_[g]) step[from] = image;
      const math::Permutation images = followed(best_, step);
      failures = offer(images, cost_of(images)) ? 0 : failures + 1;
      for (const auto& moved : generators_[g]) step[moved.first] = moved.first;
    }
  }

  /// A generator's conjugates move as few points as it does, and reach all over the group.
  void anneal(std::uint64_t tries) {
    Random random(tries);
    math::Permutation images = best_;
    math::Permutation mixer = math::identity(best_.size());
    math::Permutation step = mixer;
    std::size_t length = length_;
    const double first_heat =
        0.5 + static_cast<double>(length_) / static_cast<double>(best_.size());
    for (std::uint64_t left = tries; left > 0 && !is_settled() && !control_.stopped(); --left) {
      const math::SparsePermutation& generator = generators_[random.below(generators_.size())];
      for (const auto& [from, image] : generator) step[mixer[from]] = mixer[image];
      const math::Permutation next = followed(images, step);
      for (const auto& moved : generator) step[mixer[moved.first]] = mixer[moved.first];
      for (int turn = 0; turn < 4; ++turn) {
        const math::Permutation before = mixer;
        for (const auto& [from, image] : generators_[random.below(generators_.size())])
          mixer[from] = before[image];
      }
      const double heat = first_heat * static_cast<double>(left) / static_cast<double>(tries);
      const std::size_t cost = cost_of(next);
      if (static_cast<double>(cost) >
          static_cast<double>(length) + heat * std::countr_zero(random.next()))
        continue;
      offer(images = next, length = cost);
    }
  }

  /// A walk that does not end soon gives a share of its work to a better bound and plan.
  void count_a_branch() {
    constexpr std::uint64_t first_pause = 1 << 14;
    if (++branches_ < first_pause || !std::has_single_bit(branches_) || task_.flip ||
        !task_.rules.adjacent)
      return;
    if (branches_ == first_pause)
      bound_ = std::max(bound_, least_swaps_by_rare_cells(task_, within_orbits(task_, matched_),
                                                          [&] { return control_.stopped(); }));
    anneal(branches_ / 4);
  }

  static math::Permutation followed(math::Permutation images, const math::Permutation& step) {
    for (Point& image : images) image = step[image];
    return images;
  }

  [[nodiscard]] std::size_t useless_length() const {
    return std::min(length_, task_.most_moves.value_or(length_) + 1);
  }

  /// False if stopped.
  bool walk(const math::StabiliserChain& chain, std::size_t depth,
            const math::Permutation& images) {
    const math::ChainLevel& level = chain[depth];
    const bool is_last = depth + 2 == chain.size();
    math::Permutation scratch;
    std::vector<std::pair<std::size_t, std::size_t>> branches;
    for (std::size_t index = 0; index < level.branches.size(); ++index) {
      if (control_.stopped()) return false;
      count_a_branch();
      const math::Permutation next = followed(images, level.to_base(index, scratch));
      if (is_last)
        offer(next, cost_of(next));
      else
        branches.emplace_back(least_within(next, chain[depth + 1].orbit_of), index);
    }
    std::ranges::sort(branches);
    for (const auto& [least, index] : branches) {
      if (least >= useless_length() || is_settled()) break;
      if (depth == 0) {
        bound_ = std::max(bound_, least);
        report();
      }
      if (!walk(chain, depth + 1, followed(images, level.to_base(index, scratch)))) return false;
    }
    return true;
  }

  const SwapTask& task_;
  const Matched& matched_;
  const std::array<TwinClasses, 2>& classes_;
  const std::vector<math::SparsePermutation>& generators_;
  long double log_order_;
  const Control& control_;
  std::array<PointRange, 2> ranges_;
  /// The target's class for each class of the source.
  math::Permutation best_;
  std::size_t length_;
  std::size_t bound_;
  std::uint64_t branches_ = 0;
};

}  // namespace

Finding<Swap> solve_by_symmetries(const SwapTask& task, GraphPair graphs,
                                  std::array<Signatures, 2> signatures, const Control& control) {
  constexpr std::size_t arcs_worth_a_thread = 40'000;
  const unsigned threads =
      graphs[0].sides[0].arcs.size() < arcs_worth_a_thread ? 1 : control.threads();
  const auto found = match_classes(std::move(graphs), std::move(signatures), threads, control);
  if (std::holds_alternative<NoRelabelling>(found)) return Finding<Swap>::none(no_placement(task));
  const auto* matched = std::get_if<Matched>(&found);
  return matched ? SymmetrySearch(task, *matched, control).run() : Finding<Swap>();
}

MayGo within_orbits(const SwapTask& task, const Matched& matched) {
  const std::vector<Point> orbit_of = orbits_of_classes(matched.relabelling);
  std::array orbits{matched.classes[0].class_of, matched.classes[1].class_of};
  for (Point& own : orbits[0]) own = orbit_of[matched.relabelling.images[own]];
  for (Point& own : orbits[1]) own = orbit_of[own];
  return [orbits, ranges = point_ranges(task)](std::size_t axis, std::size_t line,
                                               std::size_t place, bool flip) {
    const auto [first, copies] = ranges[axis];
    return orbits[0][first + line * copies] == orbits[1][first + place * copies + (flip ? 1 : 0)];
  };
}

Finding<Swap> solve_with_flips(const SwapTask& task, const Board& board, const Control& control) {
  GraphPair graphs = signed_graphs(task, board);
  if (are_equal(graphs[0], graphs[1])) return {std::vector<Swap>(), {0, Bound::Kind::already_done}};
  std::array signatures{signatures_of(graphs[0]), signatures_of(graphs[1])};
  Finding<Swap> finding =
      solve_by_symmetries(task, std::move(graphs), std::move(signatures), control);
  if (finding.impossible && is_searchable(task))
    if (auto why = lines_without_places(task, board)) finding.impossible = std::move(why);
  finding.bound.raise_to({1, Bound::Kind::not_done});
  return finding;
}

}  // namespace fewest
