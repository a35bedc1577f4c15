#include "api/answering.hpp"

namespace fewest {
namespace {

constexpr std::size_t most_nested_panels = 32;

/// How often a panel lies inside the fold between two others, one of which is narrower than it.
std::size_t bad_nestings(const SheetData& sheet, const Stack& stack) {
  const std::vector<std::uint32_t>& pile = stack.pile();
  std::vector<std::size_t> height(pile.size());
  for (std::size_t i = 0; i < pile.size(); ++i) height[pile[i]] = i;
  std::size_t count = 0;
  sheet.for_each_crease([&](Crease crease) {
    const std::vector<Length>& sizes = sheet.given_sizes[crease.axis];
    if (sizes.empty()) return;
    const std::size_t columns = sheet.bands(vertical);
    const std::size_t after = crease.axis == vertical ? crease.along * columns + crease.line
                                                      : crease.line * columns + crease.along;
    const std::size_t before = after - (crease.axis == vertical ? 1 : columns);
    const auto [low, high] = std::minmax(height[before], height[after]);
    for (std::size_t i = low + 1; i < high; ++i)
      count += stack.overlap(pile[i], before) && stack.overlap(pile[i], after) &&
                       sizes[stack.band_of(pile[i], crease.axis)] >
                           std::min(sizes[crease.line - 1], sizes[crease.line])
                   ? 1
                   : 0;
  });
  return count;
}

/// The same paper moves, wherever its lines then lie.
std::vector<Fold> carried_over(const FoldPuzzle& from, const std::vector<Fold>& plan,
                               const FoldPuzzle& to) {
  // These name their lines by number, which holds at any size.
  if (from.layers == Layers::all) return plan;
  return place_on_table(SheetData::of(to.sheet), bands_moved(from, plan));
}

class BestFit {
 public:
  BestFit(const FoldPuzzle& puzzle, const SheetData& sheet, std::vector<Fold>& best)
      : puzzle_(puzzle), true_size_(puzzle), sheet_(sheet), best_(best) {
    true_size_.sheet = puzzle.sheet.with_allowance({});
    merged_ = SheetData::of(true_size_.sheet).positions != sheet.positions;
    least_ = faults_of(best);
  }

  /// True once nothing can be better.
  bool offer(const std::vector<Fold>& plan) {
    if (const Faults faults = faults_of(plan); faults < least_)
      std::tie(least_, best_) = std::pair(faults, plan);
    return is_perfect();
  }
  [[nodiscard]] bool is_perfect() const { return least_ == Faults(); }
  [[nodiscard]] bool fails_at_true_size() const { return least_.first; }

  /// Offers a shortest plan for the true sizes. True if that shows that none is as short as ours.
  bool try_true_size(const FoldTask& task, const Control& control) {
    const SheetData& sheet = SheetData::of(true_size_.sheet);
    const Finding<Fold> found =
        solve_folds({sheet, task.layers, task.wanted}, sheet.whole(), control);
    if (found.moves && found.moves->size() == best_.size())
      if (const auto plan = carried_over(true_size_, *found.moves, puzzle_);
          check_folds(puzzle_, plan).works)
        offer(plan);
    return found.impossible || found.bound.moves > best_.size();
  }

 private:
  /// Whether it fails at the true sizes, and its bad nestings.
  using Faults = std::pair<bool, std::size_t>;

  [[nodiscard]] Faults faults_of(const std::vector<Fold>& plan) const {
    return {merged_ && !check_folds(true_size_, carried_over(puzzle_, plan, true_size_)).works,
            sheet_.panels() <= most_nested_panels ? bad_nestings(sheet_, stack_after(puzzle_, plan))
                                                  : 0};
  }

  const FoldPuzzle& puzzle_;
  FoldPuzzle true_size_;
  const SheetData& sheet_;
  std::vector<Fold>& best_;
  bool merged_ = false;
  Faults least_;
};

}  // namespace

void prefer_best_fit(const FoldPuzzle& puzzle, const FoldTask& task, const Control& control,
                     Finding<Fold>& finding) {
  const SheetData& sheet = task.sheet;
  const bool is_small = sheet.panels() <= most_nested_panels;
  if ((sheet.given_sizes[vertical].empty() && sheet.given_sizes[horizontal].empty()) ||
      (!is_small && sheet.allowance == Length()))
    return;
  BestFit fit(puzzle, sheet, *finding.moves);
  const std::size_t folds = finding.moves->size();
  const Control brief = control.briefly(200'000, false);
  bool settled = fit.fails_at_true_size() && fit.try_true_size(task, brief);
  if (is_small && !fit.is_perfect()) {
    // Each plan is replayed on every panel, and only a leaflet's few are worth many tries.
    std::size_t plans_left = 20'000 / (sheet.panels() * sheet.panels());
    const bool all_seen = offer_plans(task, folds, control, [&](const std::vector<Fold>& plan) {
      return (plan.size() == folds && fit.offer(plan)) || --plans_left == 0;
    });
    settled = settled || (all_seen && plans_left > 0);
  }
  if (fit.fails_at_true_size())
    finding.warnings.push_back(
        std::string("This plan needs the allowance: ") +
        (settled ? "no plan as short also works" : "no plan as short was found that also works") +
        " at the true sizes.");
}

}  // namespace fewest
