#include "solve/folding/layer_search.hpp"

namespace fewest {

RunBounds::RunBounds(std::array<std::size_t, 2> bands) {
  for (const Axis axis : both_axes) {
    folds_[axis].assign(bands[axis], std::vector<std::uint8_t>(bands[axis] + 1));
    // A fold crosses a flat run once at most.
    for (std::size_t low = 0; low < bands[axis]; ++low)
      for (std::size_t high = low + 1; high <= bands[axis]; ++high)
        folds_[axis][low][high] = static_cast<std::uint8_t>(std::bit_width(high - low - 1));
  }
}

void RunBounds::raise(Axis axis, Span run, std::size_t folds) {
  for (std::size_t low = 0; low <= run.low; ++low)
    for (std::uint8_t& known : std::span(folds_[axis][low]).subspan(run.high))
      known = std::max(known, static_cast<std::uint8_t>(folds));
}

LayerSearch::LayerSearch(const SheetData& sheet, std::array<Span, 2> window,
                         const RunBounds& bounds, const Control& control, const LeafOrder* order)
    : pattern_(sheet, window),
      window_(window),
      bounds_(bounds),
      control_(control),
      order_(order && !order->is_free() ? order : nullptr) {}

void LayerSearch::start_after(const BandFold& fold) {
  BandSet moving = 0;
  for (const Span span : fold.moving) moving |= low_bits(span.high) & ~low_bits(span.low);
  const BandSet hinges =
      (moving ^ (moving << 1)) & low_bits(pattern_.bands[fold.axis]) & ~BandSet{1};
  start_ = start_.after(
      {fold.axis, moving, hinges, fold.valley == start_.faces_up_at(fold.axis, hinges)});
}

std::size_t LayerSearch::least_folds(const std::array<BandSet, 2>& folded) const {
  std::size_t total = 0;
  for (const Axis axis : both_axes) {
    std::size_t most = 0;
    std::size_t low = window_[axis].low;
    for (BandSet ends = folded[axis] | BandSet{1} << pattern_.bands[axis]; ends != 0;
         ends &= ends - 1) {
      const std::size_t high = window_[axis].low + std::countr_zero(ends);
      most = std::max(most, bounds_.of(axis, {std::exchange(low, high), high}));
    }
    total += most;
  }
  return total;
}

std::vector<BandFold> LayerSearch::band_folds(std::span<const LayerMove> plan) const {
  std::vector<BandFold> folds;
  LayeredPaper paper = start_;
  for (const LayerMove& move : plan) {
    BandFold& fold = folds.emplace_back(
        BandFold{move.axis, {}, move.up == paper.faces_up_at(move.axis, move.hinges)});
    for (BandSet rest = move.moving; rest != 0; rest &= ~low_bits(fold.moving.back().high)) {
      const std::size_t low = std::countr_zero(rest);
      fold.moving.push_back({low, low + std::countr_one(rest >> low)});
    }
    paper.folded[move.axis] |= move.hinges;
  }
  return folds;
}

/// Two panels keep the side that their crease put them on, seen from the front of either. In the
/// end all must agree on the end from which the stack is read.
bool LayerSearch::creases_suit_the_order(const LayeredPaper& paper) const {
  const std::size_t columns = pattern_.bands[vertical];
  std::vector<std::size_t> heights(paper.pile.size());
  for (std::size_t height = 0; height < heights.size(); ++height)
    heights[paper.pile[height][horizontal] * columns + paper.pile[height][vertical]] = height;
  std::array<bool, 2> needed{};
  for (std::size_t panel = 0; panel < heights.size(); ++panel) {
    const std::array bands{panel % columns, panel / columns};
    const int turns_to_come = std::popcount(~paper.folded[0] & low_bits(bands[0] + 1)) +
                              std::popcount(~paper.folded[1] & low_bits(bands[1] + 1));
    for (const Axis axis : both_axes) {
      if (((paper.folded[axis] >> bands[axis]) & 1) == 0) continue;
      const std::size_t before = panel - (axis == vertical ? 1 : columns);
      if (order_->of(panel).leaf == 0 || order_->of(before).leaf == 0) continue;
      const bool ends_above = (heights[panel] > heights[before]) == (turns_to_come % 2 == 0);
      needed[ends_above == (order_->of(panel).leaf < order_->of(before).leaf) ? 1 : 0] = true;
    }
  }
  return !needed[0] || !needed[1];
}

bool LayerSearch::is_wanted(const LayeredPaper& paper) {
  if (order_) {
    std::vector<std::uint16_t> pile;
    for (const auto& [column, row] : paper.pile)
      pile.push_back(static_cast<std::uint16_t>(row * pattern_.bands[vertical] + column));
    if (!order_->allows(pile, PaperView(pattern_, paper).places())) return false;
  }
  if (!accept_ || accept_(band_folds(plan_))) return true;
  ++turned_down_;
  return false;
}

std::optional<std::vector<BandFold>> LayerSearch::find(std::size_t folds, std::size_t most_states,
                                                       const Accept& accept) {
  accept_ = accept;
  plan_.clear();
  states_left_ = most_states;
  gave_up_ = false;
  return descend(start_, folds) ? std::optional(band_folds(plan_)) : std::nullopt;
}

bool LayerSearch::can_finish(const LayeredPaper& paper, std::size_t folds) {
  accept_ = {};
  plan_.clear();
  states_left_ = ~std::size_t{0};
  gave_up_ = false;
  return least_folds(paper.folded) <= folds && descend(paper, folds);
}

bool LayerSearch::descend(const LayeredPaper& paper, std::size_t folds) {
  const std::size_t unfolded = pattern_.bands[0] + pattern_.bands[1] - 2 - paper.folded_lines();
  if (unfolded == 0) return is_wanted(paper);
  if (order_ && !creases_suit_the_order(paper)) return false;
  folds = std::min(folds, unfolded);
  gave_up_ = gave_up_ || states_left_-- == 0 || control_.stopped();
  if (gave_up_) return false;
  const PaperView view(pattern_, paper);
  if (const auto known = failures_.find(view.key());
      known != failures_.end() && known->second >= folds)
    return false;

  constexpr std::size_t most_moves = std::size_t{1} << 20;
  std::vector<LayerMove> moves;
  gave_up_ = !view.list_moves(moves, most_moves);
  struct Ranked {
    std::size_t least_folds;
    int lines_folded;
    LayerMove move;
  };
  std::vector<Ranked> ranked;
  for (const LayerMove& move : moves) {
    std::array folded = paper.folded;
    folded[move.axis] |= move.hinges;
    if (const std::size_t least = least_folds(folded); least < folds)
      ranked.push_back({least, std::popcount(move.hinges), move});
  }
  std::ranges::stable_sort(
      ranked, {}, [](const Ranked& r) { return std::pair(-r.lines_folded, r.least_folds); });
  const std::size_t turned_down_before = turned_down_;
  for (const Ranked& next : ranked) {
    plan_.push_back(next.move);
    if (descend(paper.after(next.move), folds - 1)) return true;
    plan_.pop_back();
    if (gave_up_) break;
  }
  if (gave_up_ || turned_down_ != turned_down_before) return false;

  constexpr std::size_t most_remembered_bytes = std::size_t{1} << 29;
  constexpr std::size_t bytes_per_entry = 96;
  if (!ranked.empty() &&
      (remembered_bytes_ += bytes_per_entry + view.key().size()) < most_remembered_bytes)
    failures_[view.key()] = static_cast<std::uint8_t>(folds);
  return false;
}

void bound_run(const SheetData& sheet, Axis axis, Span run, RunBounds& bounds,
               const Control& control) {
  constexpr std::size_t most_states = 300'000;
  std::array<Span, 2> window{Span{0, 1}, Span{0, 1}};
  window[axis] = run;
  LayerSearch part(sheet, window, bounds, control);
  for (std::size_t folds = bounds.of(axis, run);
       folds < run.size() && !part.find(folds, most_states) && !part.gave_up(); ++folds)
    bounds.raise(axis, run, folds + 1);
}

}  // namespace fewest
