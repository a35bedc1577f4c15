#include "algo/stabiliser_chain.hpp"
#include "tools/count/packings.hpp"

namespace fewest::count {
namespace {

using math::Point;

std::vector<Point> renamed(std::vector<Point> classes, const std::vector<Point>& names) {
  for (Point& own : classes) own = names[own];
  return classes;
}

/// As if each orbit were one class, which cannot cost more moves.
Positions by_orbits(const Positions& positions, const math::ChainLevel& level) {
  Positions merged{level.orbits, renamed(positions.have, level.orbit_of),
                   renamed(positions.want, level.orbit_of)};
  if (!positions.flipped.empty()) merged.flipped.resize(level.orbits);
  for (Point own = 0; own < positions.flipped.size(); ++own)
    merged.flipped[level.orbit_of[own]] = level.orbit_of[positions.flipped[own]];
  return merged;
}

math::Permutation in_order(const Positions& positions) {
  return math::paired_in_order(positions.have, positions.want, positions.classes);
}

class ClassCount {
 public:
  ClassCount(const ClassPuzzle& puzzle, bool adjacent, std::size_t moves, Effort& effort,
             const TakePermutation& take)
      : positions_(puzzle.positions),
        adjacent_(adjacent),
        moves_(moves),
        effort_(effort),
        take_(take) {
    if (puzzle.generators.empty()) return;
    chain_ = math::build_chain(positions_.classes, puzzle.generators, puzzle.log_order, [&] {
               return effort_.control().stopped();
             }).value_or(math::StabiliserChain());
    effort_.require(!chain_.empty());
  }

  Tally run() {
    descend(0);
    return sum_;
  }

 private:
  /// Follows what the positions have by each symmetry of the chain's level `depth`.
  void descend(std::size_t depth) {
    effort_.go_on();
    if (depth + 1 >= chain_.size()) return add_family();
    const math::ChainLevel& level = chain_[depth];
    if (least_moves(by_orbits(positions_, level)) > moves_) return;
    const Effort::Level deeper(effort_);
    const std::vector<Point> had = positions_.have;
    math::Permutation scratch;
    for (std::size_t branch = 0; branch < level.branches.size(); ++branch) {
      positions_.have = renamed(had, level.to_base(branch, scratch));
      descend(depth + 1);
    }
  }

  [[nodiscard]] std::uint64_t least_moves(const Positions& positions) const {
    if (adjacent_) return math::inversions_in(in_order(positions));
    Arcs arcs(positions);
    std::vector<math::Join> unused;
    const std::size_t closed = math::reduce(arcs.bundles, unused);
    return arcs.steps - std::min(arcs.steps, closed + math::arc_count(arcs.bundles) / 3);
  }

  void add_family() {
    Parts parts;
    if (adjacent_) {
      // Two equal things that cross have wasted a swap, so the family has one ending.
      if (least_moves(positions_) != moves_) return;
      if (take_) return take_(in_order(positions_));
      words_.add(in_order(positions_), parts);
    } else {
      // Most of a large group's families are ruled out here, and a permutation is far quicker.
      if (!chain_.empty() && positions_.flipped.empty() &&
          positions_.classes == positions_.have.size() &&
          math::swaps_in(in_order(positions_)) != moves_)
        return;
      Arcs arcs(positions_);
      const std::size_t cycles = arcs.steps - moves_;
      if (packings_.most_cycles(arcs.bundles, cycles) < cycles) return;
      if (take_) return packings_.list(positions_, take_);
      packings_.add(std::move(arcs.bundles), parts);
    }
    sum_ += std::move(parts).total(effort_);
  }

  Positions positions_;
  bool adjacent_;
  std::size_t moves_;
  Effort& effort_;
  const TakePermutation& take_;
  math::StabiliserChain chain_;
  Packings packings_{effort_};
  ReducedWords words_{effort_};
  Tally sum_;
};

}  // namespace

Tally count_by_classes(const ClassPuzzle& puzzle, bool adjacent, std::size_t moves, Effort& effort,
                       const TakePermutation& take) {
  return ClassCount(puzzle, adjacent, moves, effort, take).run();
}

}  // namespace fewest::count
