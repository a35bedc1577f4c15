// Quick tests and a first plan, then exact counts for short runs of the sheet, then the search that
// those counts guide. See docs/methods/some-layers.md.

#include "solve/folding/layer_search.hpp"
#include "solve/folding/packet_search.hpp"

namespace fewest {
namespace {

/// Each fold lists its panels and is replayed on all of them, so plans are kept to this many folds
/// times panels.
constexpr std::size_t most_plan_panels = 10'000'000;

std::size_t inner_lines(const SheetData& sheet) {
  return sheet.bands(vertical) + sheet.bands(horizontal) - 2;
}
bool is_strip(const SheetData& sheet) {
  return sheet.bands(vertical) == 1 || sheet.bands(horizontal) == 1;
}
Axis long_axis(const SheetData& sheet) {
  return sheet.bands(vertical) >= sheet.bands(horizontal) ? vertical : horizontal;
}

/// Of two crossing lines, the first to be folded has one letter on both sides, and the second has
/// both.
std::optional<Impossible> bad_crossing(const SheetData& sheet) {
  for (std::size_t row = 1; row < sheet.bands(horizontal); ++row)
    for (std::size_t column = 1; column < sheet.bands(vertical); ++column) {
      const std::array<Crease, 4> creases = creases_at_crossing(row, column);
      if (any_of(creases, [&](Crease crease) { return sheet.is_open(crease); })) continue;
      const auto valleys =
          count_if(creases, [&](Crease crease) { return sheet.is_valley(crease); });
      if (valleys % 2 == 1) continue;
      return Impossible{
          fmt::format("Even folding some layers at a time, vertical line {} and horizontal line {} "
                      "cannot both be folded: {} of the four creases where they cross are valleys, "
                      "and it takes one or three.",
                      column, row, valleys),
          {mark_of(creases[0]), mark_of(creases[1]), mark_of(creases[2]), mark_of(creases[3])}};
    }
  return std::nullopt;
}

class SomeLayers {
 public:
  SomeLayers(const FoldTask& task, const Control& control)
      : task_(task),
        order_(task.sheet, task.wanted),
        sheet_(task.sheet),
        made_(task.made),
        control_(control) {}

  Finding<Fold> run() {
    if (made_.empty()) {
      if (auto why = first_plans()) return Finding<Fold>::none(std::move(*why));
      lower_bound_ =
          std::bit_width(sheet_.bands(vertical) - 1) + std::bit_width(sheet_.bands(horizontal) - 1);
    }
    if (sheet_.bands(long_axis(sheet_)) <= most_searched_bands && !search())
      return Finding<Fold>::none(
          {!made_.empty() || sheet_.has_open_creases()
               ? "No order of folds through some layers finishes the sheet: each was tried."
               : "Even folding some layers at a time, no order of folds finishes this "
                 "sheet: each was "
                 "tried. Every row, column and crossing can be folded alone, so the "
                 "layers get in each "
                 "other's way."});
    Finding<Fold> finding{std::nullopt, {lower_bound_, Bound::Kind::layer_search}};
    if (best_)
      finding.moves = best_on_table();
    else if (unlisted_)
      finding.notes.push_back(fmt::format(
          "The sheet can be folded in {} folds, but that plan is too large to list and replay.",
          *unlisted_));
    return finding;
  }

 private:
  /// Says whether a plan of this length would be the best and can be listed.
  bool wants(std::size_t folds) {
    if (std::uint64_t{folds} * sheet_.panels() <= most_plan_panels)
      return !best_ || folds < best_->size();
    unlisted_ = std::min(folds, unlisted_.value_or(folds));
    return false;
  }

  [[nodiscard]] std::optional<std::vector<Fold>> all_layers_plan() const {
    if (!sheet_.has_open_creases() && order_.is_free())
      return solve_all_layers(sheet_, sheet_.whole(), control_).moves;
    const Control brief = control_.briefly(50'000, false);
    return PacketSearch(task_, brief).shortest().moves;
  }

  [[nodiscard]] bool has_open_crease(Axis axis, std::size_t along) const {
    for (std::size_t line = 1; line < sheet_.bands(axis); ++line)
      if (sheet_.is_open({axis, line, along})) return true;
    return false;
  }

  std::optional<Impossible> first_plans() {
    if (const auto plan = all_layers_plan()) {
      if (wants(plan->size())) best_ = as_band_folds(sheet_, *plan);
      return std::nullopt;
    }
    if (auto why = bad_crossing(sheet_)) return why;
    for (const Axis axis : both_axes)
      for (std::size_t along = 0; along < sheet_.bands(other(axis)) && sheet_.bands(axis) > 1;
           ++along) {
        if (has_open_crease(axis, along)) continue;
        auto crimped = fold_by_crimps(sheet_, axis, along);
        if (auto* why = std::get_if<Impossible>(&crimped)) return std::move(*why);
        if (!is_strip(sheet_) || !order_.is_free() || !wants(inner_lines(sheet_))) continue;
        best_.emplace();
        for (const Span moving : std::get<std::vector<Span>>(crimped)) {
          BandFold& fold = best_->emplace_back(BandFold{axis, {moving}});
          fold.valley = sheet_.is_valley({axis, fold.first_hinge(), 0});
        }
      }
    return std::nullopt;
  }

  [[nodiscard]] std::vector<Fold> best_on_table() const {
    std::vector<BandFold> from_flat = made_;
    from_flat.insert(from_flat.end(), best_->begin(), best_->end());
    std::vector<Fold> moves = place_on_table(sheet_, from_flat);
    moves.erase(moves.begin(), moves.begin() + std::ssize(made_));
    return moves;
  }

  void adopt(const std::vector<BandFold>& plan) {
    best_ = plan;
    report();
  }

  void report() const {
    control_.report(lower_bound_, best_ ? std::optional(best_->size()) : std::nullopt,
                    [&] { return best_on_table(); });
  }
  [[nodiscard]] bool is_open() const {
    return (!best_ || (best_->size() > lower_bound_ && !control_.any())) && !control_.stopped();
  }

  /// Tries the runs of `size` bands along the first row and column with the folds that their parts
  /// need.
  void bound_runs(std::size_t size, RunBounds& bounds) {
    for (const Axis axis : both_axes)
      for (Span run{0, size}; run.high <= sheet_.bands(axis) && size < sheet_.panels() && is_open();
           ++run.low, ++run.high) {
        bound_run(sheet_, axis, run, bounds, control_);
        if (made_.empty())
          lower_bound_ =
              std::max(lower_bound_, bounds.of(vertical, sheet_.whole()[vertical]) +
                                         bounds.of(horizontal, sheet_.whole()[horizontal]));
      }
    report();
  }

  /// False if there is no plan at all.
  bool search() {
    RunBounds bounds({sheet_.bands(vertical), sheet_.bands(horizontal)});
    LayerSearch search(sheet_, sheet_.whole(), bounds, control_, &order_);
    for (const BandFold& fold : made_) search.start_after(fold);
    if (!best_) {
      const auto plan = search.find(inner_lines(sheet_));
      if (!plan) return search.gave_up();
      adopt(*plan);
    }
    constexpr std::size_t states_for_a_better_plan = 5000;
    for (std::size_t size = 3; size <= sheet_.bands(long_axis(sheet_)) && is_open(); ++size) {
      bound_runs(size, bounds);
      while (size % 4 == 0 && is_open()) {
        const auto plan = search.find(best_->size() - 1, states_for_a_better_plan);
        if (plan)
          adopt(*plan);
        else if (!search.gave_up())
          lower_bound_ = best_->size();
        if (!plan) break;
      }
    }
    for (; is_open(); report()) {
      if (const auto plan = search.find(lower_bound_))
        adopt(*plan);
      else if (search.gave_up())
        break;
      else
        ++lower_bound_;
    }
    return true;
  }

  const FoldTask& task_;
  LeafOrder order_;
  const SheetData& sheet_;
  const std::vector<BandFold>& made_;
  const Control& control_;
  std::optional<std::vector<BandFold>> best_;
  std::optional<std::size_t> unlisted_;
  std::size_t lower_bound_ = 0;
};

}  // namespace

Finding<Fold> solve_some_layers(const FoldTask& task, const Control& control) {
  return SomeLayers(task, control).run();
}

bool offer_layer_plans(const FoldTask& task, std::size_t folds, std::size_t most_states,
                       const Control& control, const AcceptPlan& accept) {
  const SheetData& sheet = task.sheet;
  if (sheet.bands(long_axis(sheet)) > most_searched_bands) return false;
  const RunBounds bounds({sheet.bands(vertical), sheet.bands(horizontal)});
  const LeafOrder order(sheet, task.wanted);
  LayerSearch search(sheet, sheet.whole(), bounds, control, &order);
  search.find(folds, most_states, [&](const std::vector<BandFold>& plan) {
    return accept(place_on_table(sheet, plan));
  });
  return !search.gave_up();
}

bool surely_folds_by_some_layers(const SheetData& sheet, const Control& control) {
  if (is_strip(sheet))
    return !std::holds_alternative<Impossible>(fold_by_crimps(sheet, long_axis(sheet), 0));
  constexpr std::size_t most_panels = 64;
  constexpr std::size_t most_states = 5000;
  if (sheet.panels() > most_panels || bad_crossing(sheet)) return false;
  const RunBounds bounds({sheet.bands(vertical), sheet.bands(horizontal)});
  return LayerSearch(sheet, sheet.whole(), bounds, control)
      .find(inner_lines(sheet), most_states)
      .has_value();
}

}  // namespace fewest
