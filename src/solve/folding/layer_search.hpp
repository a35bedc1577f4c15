// Depth-limited search over folds of some layers. See docs/methods/some-layers.md.
#pragma once

#include "solve/control.hpp"
#include "solve/folding/fold_task.hpp"
#include "solve/folding/layered_paper.hpp"
#include "solve/folding/leaf_order.hpp"

namespace fewest {

/// Lower bounds on the folds of each run of bands, taken alone: `[axis][low][high]`. A part of the
/// paper never needs more folds than the whole, and no fold serves both axes.
class RunBounds {
 public:
  explicit RunBounds(std::array<std::size_t, 2> bands);

  /// Also raises the runs that contain it.
  void raise(Axis axis, Span run, std::size_t folds);
  [[nodiscard]] std::size_t of(Axis axis, Span run) const {
    return folds_[axis][run.low][run.high];
  }

 private:
  std::array<std::vector<std::vector<std::uint8_t>>, 2> folds_;
};

class LayerSearch {
 public:
  /// An `order` needs the whole sheet as the window.
  LayerSearch(const SheetData& sheet, std::array<Span, 2> window, const RunBounds& bounds,
              const Control& control, const LeafOrder* order = nullptr);

  /// Moves the start of every later search on by a legal fold.
  void start_after(const BandFold& fold);

  using Accept = std::function<bool(const std::vector<BandFold>&)>;
  /// A plan of at most `folds` folds that `accept` takes. Without one there is none, unless
  /// `gave_up()`.
  std::optional<std::vector<BandFold>> find(std::size_t folds,
                                            std::size_t most_states = ~std::size_t{0},
                                            const Accept& accept = {});
  /// The same question of any paper, with no limit on states.
  bool can_finish(const LayeredPaper& paper, std::size_t folds);
  [[nodiscard]] bool gave_up() const { return gave_up_; }

  [[nodiscard]] const Pattern& pattern() const { return pattern_; }
  /// Of moves from the start.
  [[nodiscard]] std::vector<BandFold> band_folds(std::span<const LayerMove> plan) const;

 private:
  [[nodiscard]] std::size_t least_folds(const std::array<BandSet, 2>& folded) const;
  [[nodiscard]] bool creases_suit_the_order(const LayeredPaper& paper) const;
  bool is_wanted(const LayeredPaper& paper);
  bool descend(const LayeredPaper& paper, std::size_t folds);

  Pattern pattern_;
  LayeredPaper start_{pattern_};
  std::array<Span, 2> window_;
  const RunBounds& bounds_;
  const Control& control_;
  const LeafOrder* order_;
  Accept accept_;
  /// A state under which a plan was turned down has not failed.
  std::size_t turned_down_ = 0;
  /// The most folds with which each state is known to fail.
  std::unordered_map<std::string, std::uint8_t> failures_;
  std::size_t remembered_bytes_ = 0;
  std::vector<LayerMove> plan_;
  std::size_t states_left_ = 0;
  bool gave_up_ = false;
};

/// Raises the bound of one run along the first row or column, as far as a short search can.
void bound_run(const SheetData& sheet, Axis axis, Span run, RunBounds& bounds,
               const Control& control);

}  // namespace fewest
